#pragma once

#include "content/model/findings/message.h"
#include "content/model/json/value.h"

#include <tl/expected.hpp>

#include <span>

namespace creel::gltf {

/// The JSON of a .gltf or a .glb. The file's bytes must outlive it.
struct Description {
    /// Each `data:` URI has its position in `embedded`, and a comma, in place of its Base64.
    Value root;
    std::vector<std::string_view> embedded;
    /// The second chunk of a .glb.
    std::string_view binary;
    /// Why it would be drawn otherwise than in a viewer, if it can be drawn at all.
    std::optional<Message> doubt;

    std::span<const Value> items(std::string_view key) const;
    /// The URIs of its buffers and images that are in files of their own.
    std::vector<std::string> named_uris() const;
};

/// It checks the container, the limits and the JSON, which tinygltf trusts too far.
tl::expected<Description, Message> read_description(std::string_view bytes);

/// The file that a model's URI names, from the project's folder.
std::string path_beside(const std::string& model, std::string_view uri);

} // namespace creel::gltf
