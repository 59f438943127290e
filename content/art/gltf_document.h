#pragma once

#include "content/model/asset.h"
#include "content/model/json/value.h"

#include <tiny_gltf.h>

#include <span>

namespace creel::gltf {

using Bytes = std::span<const unsigned char>;

/// A model as tinygltf reads it. Its buffers and images are found here instead, since tinygltf misreads some
/// file names, and copies a file for each time that it is named.
class Document {
public:
    /// Reads an asset whose files have all been gathered. The asset must outlive it.
    static tl::expected<Document, Message> load(const Asset& asset);

    const tinygltf::Model& model() const { return model_; }
    /// As they are written, since tinygltf would refuse a whole model for one that is damaged.
    const Value::List& animations() const { return animations_; }
    tl::expected<Bytes, Message> view(int index) const;
    /// Still encoded.
    tl::expected<Bytes, Message> image(int index) const;

private:
    struct EncodedImage {
        Bytes bytes;
        std::optional<int> view;
    };

    tinygltf::Model model_;
    Value::List animations_;
    std::vector<Bytes> buffers_;
    std::vector<EncodedImage> images_;
    /// What was embedded as Base64. It is shared, so that a copy's spans stay good.
    std::vector<std::shared_ptr<std::vector<unsigned char>>> decoded_;
};

/// Null for a position that the list lacks.
template <class Item>
const Item* item_at(const std::vector<Item>& items, int position) {
    return position >= 0 && position < std::ssize(items) ? &items[static_cast<std::size_t>(position)]
                                                         : nullptr;
}

/// For one such as `accessors[3]`.
tl::unexpected<Message> damaged(std::string_view list, int position);

} // namespace creel::gltf
