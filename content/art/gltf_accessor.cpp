#include "content/art/gltf_accessor.h"

#include <algorithm>
#include <cstring>
#include <limits>

namespace creel::gltf {
namespace {

template <class Number>
double stored_number(Bytes item, std::size_t part, bool is_normalised) {
    Number stored{};
    std::memcpy(&stored, item.subspan(part * sizeof stored).data(), sizeof stored);
    const auto number = static_cast<double>(stored);
    return is_normalised ? std::max(-1.0, number / std::numeric_limits<Number>::max()) : number;
}

} // namespace

tl::expected<Accessor, Message> Accessor::of(const Document& document, int index, int width) {
    if (index == -1) {
        return Accessor();
    }
    const auto* declared = item_at(document.model().accessors, index);
    const auto parts = declared != nullptr
                           ? tinygltf::GetNumComponentsInType(static_cast<std::uint32_t>(declared->type))
                           : 0;
    if (parts < width || declared->count == 0) {
        return damaged("accessors", index);
    }
    Accessor accessor;
    accessor.count_ = declared->count;
    accessor.width_ = static_cast<std::size_t>(parts);
    accessor.is_normalised_ = declared->normalized;
    if (declared->bufferView != -1) {
        const auto view = document.view(declared->bufferView);
        if (!view) {
            return tl::unexpected(view.error());
        }
        accessor.dense_ = {.count = declared->count,
                           .stride = item_at(document.model().bufferViews, declared->bufferView)->byteStride,
                           .type = declared->componentType};
        if (!accessor.dense_.find_in(*view, declared->byteOffset, accessor.width_)) {
            return damaged("accessors", index);
        }
    }
    if (declared->sparse.isSparse && !accessor.read_sparse(document, *declared)) {
        return damaged("accessors", index);
    }
    return accessor;
}

bool Accessor::read_sparse(const Document& document, const tinygltf::Accessor& declared) {
    const auto& sparse = declared.sparse;
    replaced_ = {.count = static_cast<std::size_t>(sparse.count), .type = sparse.indices.componentType};
    replacements_ = {.count = replaced_.count, .type = declared.componentType};
    return replaced_.find_in(document.view(sparse.indices.bufferView).value_or(Bytes()),
                             static_cast<std::size_t>(sparse.indices.byteOffset), 1) &&
           replacements_.find_in(document.view(sparse.values.bufferView).value_or(Bytes()),
                                 static_cast<std::size_t>(sparse.values.byteOffset), width_);
}

double Accessor::number(std::size_t item, std::size_t part) const {
    for (std::size_t low = 0, high = replaced_.count; low < high;) {
        const auto middle = low + ((high - low) / 2);
        const auto position = replaced_.number(middle, 0, false);
        if (position == static_cast<double>(item)) {
            return replacements_.number(middle, part, is_normalised_);
        }
        if (position < static_cast<double>(item)) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return dense_.count > 0 ? dense_.number(item, part, is_normalised_) : 0;
}

bool Accessor::Stored::find_in(Bytes view, std::size_t offset, std::size_t width) {
    const auto part_size = tinygltf::GetComponentSizeInBytes(static_cast<std::uint32_t>(type));
    if (part_size <= 0 || part_size > 4 || offset > view.size()) {
        return false;
    }
    const auto item_size = static_cast<std::size_t>(part_size) * width;
    bytes = view.subspan(offset);
    stride = stride > 0 ? stride : item_size;
    return count > 0 && item_size <= bytes.size() && count - 1 <= (bytes.size() - item_size) / stride;
}

double Accessor::Stored::number(std::size_t item, std::size_t part, bool is_normalised) const {
    const auto from = bytes.subspan(item * stride);
    switch (type) {
    case TINYGLTF_COMPONENT_TYPE_BYTE:
        return stored_number<std::int8_t>(from, part, is_normalised);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE:
        return stored_number<std::uint8_t>(from, part, is_normalised);
    case TINYGLTF_COMPONENT_TYPE_SHORT:
        return stored_number<std::int16_t>(from, part, is_normalised);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT:
        return stored_number<std::uint16_t>(from, part, is_normalised);
    case TINYGLTF_COMPONENT_TYPE_FLOAT:
        return stored_number<float>(from, part, false);
    default:
        return stored_number<std::uint32_t>(from, part, false);
    }
}

} // namespace creel::gltf
