#pragma once

#include "content/art/gltf_document.h"

namespace creel::gltf {

/// A list of numbers or vectors, checked to lie within its buffer. By default it is empty.
class Accessor {
public:
    /// Each item must have at least `width` numbers.
    static tl::expected<Accessor, Message> of(const tinygltf::Model& model, int index, int width);

    std::size_t size() const { return count_; }
    double number(std::size_t item, std::size_t part) const;

    template <std::size_t Width>
    std::array<float, Width> vector(std::size_t item) const {
        std::array<float, Width> parts{};
        for (std::size_t part = 0; part < Width; ++part) {
            parts.at(part) = static_cast<float>(number(item, part));
        }
        return parts;
    }

private:
    std::span<const unsigned char> bytes_;
    std::size_t count_ = 0;
    std::size_t stride_ = 0;
    int type_ = 0;
    bool is_normalised_ = false;
};

} // namespace creel::gltf
