#pragma once

#include "content/art/gltf_document.h"

namespace creel::gltf {

/// A list of numbers or vectors, checked to lie within its buffer. By default it is empty.
class Accessor {
public:
    /// Each item must have at least `width` numbers. −1 gives an empty one.
    static tl::expected<Accessor, Message> of(const Document& document, int index, int width);

    std::size_t size() const { return count_; }
    std::size_t width() const { return width_; }
    double number(std::size_t item, std::size_t part) const;

    template <std::size_t Width>
    std::array<double, Width> vector(std::size_t item) const {
        std::array<double, Width> parts{};
        for (std::size_t part = 0; part < Width; ++part) {
            parts.at(part) = number(item, part);
        }
        return parts;
    }

private:
    /// Items in a buffer.
    struct Stored {
        Bytes bytes;
        std::size_t count = 0;
        std::size_t stride = 0;
        int type = 0;

        /// False if they do not lie within the view.
        bool find_in(Bytes view, std::size_t offset, std::size_t width);
        double number(std::size_t item, std::size_t part, bool is_normalised) const;
    };

    bool read_sparse(const Document& document, const tinygltf::Accessor& declared);

    std::size_t count_ = 0;
    std::size_t width_ = 0;
    bool is_normalised_ = false;
    /// Without any, every item is zero.
    Stored dense_;
    /// A sparse accessor replaces the items at these rising positions.
    Stored replaced_;
    Stored replacements_;
};

} // namespace creel::gltf
