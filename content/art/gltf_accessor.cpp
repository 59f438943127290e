#include "content/art/gltf_accessor.h"

#include <tiny_gltf.h>

#include <algorithm>
#include <cstring>
#include <limits>

namespace creel::gltf {
namespace {

template <class Stored>
double stored_number(std::span<const unsigned char> item, std::size_t part, bool is_normalised) {
    Stored stored{};
    std::memcpy(&stored, item.subspan(part * sizeof stored).data(), sizeof stored);
    const auto number = static_cast<double>(stored);
    return is_normalised ? std::max(-1.0, number / std::numeric_limits<Stored>::max()) : number;
}

} // namespace

tl::expected<Accessor, Message> Accessor::of(const tinygltf::Model& model, int index, int width) {
    const auto* declared = item_at(model.accessors, index);
    if (declared == nullptr) {
        return damaged("accessors", index);
    }
    if (declared->sparse.isSparse) {
        return tl::unexpected(Message(phrase("Its mesh is in a sparse accessor. Export it without those.")));
    }
    const auto bytes = view_bytes(model, declared->bufferView);
    if (!bytes) {
        return tl::unexpected(bytes.error());
    }
    const auto part_size =
        tinygltf::GetComponentSizeInBytes(static_cast<std::uint32_t>(declared->componentType));
    const auto parts = tinygltf::GetNumComponentsInType(static_cast<std::uint32_t>(declared->type));
    const auto stride = declared->ByteStride(*item_at(model.bufferViews, declared->bufferView));
    if (part_size <= 0 || part_size > 4 || parts < width || stride <= 0 ||
        declared->byteOffset > bytes->size()) {
        return damaged("accessors", index);
    }
    Accessor accessor;
    accessor.bytes_ = bytes->subspan(declared->byteOffset);
    accessor.count_ = declared->count;
    accessor.stride_ = static_cast<std::size_t>(stride);
    accessor.type_ = declared->componentType;
    accessor.is_normalised_ = declared->normalized;
    const auto room = accessor.bytes_.size();
    const auto item_size = static_cast<std::size_t>(part_size) * static_cast<std::size_t>(parts);
    if (accessor.count_ == 0 || item_size > room ||
        accessor.count_ - 1 > (room - item_size) / accessor.stride_) {
        return damaged("accessors", index);
    }
    return accessor;
}

double Accessor::number(std::size_t item, std::size_t part) const {
    const auto bytes = bytes_.subspan(item * stride_);
    switch (type_) {
    case TINYGLTF_COMPONENT_TYPE_BYTE:
        return stored_number<std::int8_t>(bytes, part, is_normalised_);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE:
        return stored_number<std::uint8_t>(bytes, part, is_normalised_);
    case TINYGLTF_COMPONENT_TYPE_SHORT:
        return stored_number<std::int16_t>(bytes, part, is_normalised_);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT:
        return stored_number<std::uint16_t>(bytes, part, is_normalised_);
    case TINYGLTF_COMPONENT_TYPE_FLOAT:
        return stored_number<float>(bytes, part, false);
    default:
        return stored_number<std::uint32_t>(bytes, part, false);
    }
}

} // namespace creel::gltf
