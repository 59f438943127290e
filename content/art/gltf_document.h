#pragma once

#include "content/model/asset.h"

#include <span>

namespace tinygltf {
class Model;
} // namespace tinygltf

namespace creel::gltf {

/// The files that a .gltf or a .glb names, as it spells them. It checks the container and the JSON, which
/// tinygltf trusts too far.
tl::expected<std::vector<std::string>, Message> named_uris(std::string_view bytes);

/// Without its `%20`.
std::string unescaped(std::string_view uri);

/// A path that is relative to a model, from the project's folder.
std::string path_beside(const std::string& model, const std::string& relative);

/// Reads an asset whose files have all been gathered. Images stay encoded.
tl::expected<void, Message> load(const Asset& asset, tinygltf::Model& model);

/// Null for a position that the list lacks.
template <class Item>
const Item* item_at(const std::vector<Item>& items, int position) {
    return position >= 0 && position < std::ssize(items) ? &items[static_cast<std::size_t>(position)]
                                                         : nullptr;
}

/// For one such as `accessors[3]`.
tl::unexpected<Message> damaged(std::string_view list, int position);

tl::expected<std::span<const unsigned char>, Message> view_bytes(const tinygltf::Model& model, int view);

} // namespace creel::gltf
