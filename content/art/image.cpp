#include "content/art/image.h"

#include <algorithm>
#include <array>

namespace creel {
namespace {

/// The old pixels that the new one at `index` covers along one side: at least one.
std::pair<int, int> covered_span(int index, int old_size, int new_size) {
    const auto edge = [&](int place) { return static_cast<int>(std::int64_t{place} * old_size / new_size); };
    return {edge(index), std::max(edge(index) + 1, edge(index + 1))};
}

void take_mean(const Image& from, std::pair<int, int> columns, std::pair<int, int> rows,
               std::span<std::uint8_t, 4> mean) {
    // By opacity, so that a clear pixel's colour does not darken an edge.
    std::array<std::uint64_t, 4> sums{};
    for (auto y = rows.first; y < rows.second; ++y) {
        for (auto x = columns.first; x < columns.second; ++x) {
            const auto pixel = from.pixel(x, y);
            for (std::size_t channel = 0; channel < 3; ++channel) {
                sums[channel] += std::uint64_t{pixel[channel]} * pixel[3];
            }
            sums[3] += pixel[3];
        }
    }
    for (std::size_t channel = 0; channel < 3 && sums[3] > 0; ++channel) {
        mean[channel] = static_cast<std::uint8_t>(sums[channel] / sums[3]);
    }
    const auto count = std::int64_t{columns.second - columns.first} * (rows.second - rows.first);
    mean[3] = static_cast<std::uint8_t>(sums[3] / static_cast<std::uint64_t>(count));
}

} // namespace

Image Image::clear(int width, int height) {
    return {
        width, height,
        std::vector<std::uint8_t>(4 * static_cast<std::size_t>(width) * static_cast<std::size_t>(height))};
}

Image Image::resized(int new_width, int new_height) const {
    auto result = clear(new_width, new_height);
    for (int y = 0; y < new_height; ++y) {
        for (int x = 0; x < new_width; ++x) {
            take_mean(*this, covered_span(x, width, new_width), covered_span(y, height, new_height),
                      result.pixel(x, y));
        }
    }
    return result;
}

} // namespace creel
