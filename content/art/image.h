#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace creel {

/// Rows from the top, with four bytes to a pixel: red, green, blue, and an opacity that they are not
/// multiplied by.
struct Image {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> rgba;

    static Image clear(int width, int height);

    bool empty() const { return rgba.empty(); }
    std::span<std::uint8_t, 4> pixel(int x, int y) {
        return std::span(rgba).subspan(offset_of(x, y)).first<4>();
    }
    std::span<const std::uint8_t, 4> pixel(int x, int y) const {
        return std::span(rgba).subspan(offset_of(x, y)).first<4>();
    }
    /// Each new pixel is the mean of those that it covers.
    Image resized(int new_width, int new_height) const;

private:
    std::size_t offset_of(int x, int y) const {
        return 4 * ((static_cast<std::size_t>(y) * static_cast<std::size_t>(width)) +
                    static_cast<std::size_t>(x));
    }
};

using ImagePtr = std::shared_ptr<const Image>;

} // namespace creel
