#include "content/model/findings/nearest.h"

#include "content/model/limits.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace creel {
namespace {

char folded(char letter) {
    if (letter == ' ' || letter == '-') {
        return '_';
    }
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

/// Insertions, deletions, replacements and swaps of neighbours, ignoring case.
std::size_t edit_distance(std::string_view from, std::string_view to) {
    from = from.substr(0, limits::id_length);
    to = to.substr(0, limits::id_length);
    std::array<std::array<std::size_t, limits::id_length + 1>, 3> rows{};
    std::iota(rows[0].begin(), rows[0].end(), 0);
    for (std::size_t i = 1; i <= from.size(); ++i) {
        auto& row = rows[i % 3];
        const auto& above = rows[(i + 2) % 3];
        row[0] = i;
        for (std::size_t j = 1; j <= to.size(); ++j) {
            const std::size_t replace = folded(from[i - 1]) == folded(to[j - 1]) ? 0 : 1;
            row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + replace});
            if (i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1]) {
                row[j] = std::min(row[j], rows[(i + 1) % 3][j - 2] + 1);
            }
        }
    }
    return rows[from.size() % 3][to.size()];
}

} // namespace

void Nearest::consider(std::string_view word) {
    // "depth" for "depth_ft" is one slip, however long the ending.
    const bool lacks_ending =
        word.size() > typed_.size() && word.starts_with(typed_) && word[typed_.size()] == '_';
    const auto distance = lacks_ending ? 1 : edit_distance(typed_, word);
    if (distance < distance_) {
        distance_ = distance;
        word_ = word;
    }
}

bool Nearest::is_close() const {
    return distance_ <= std::clamp<std::size_t>(typed_.size() / 3, 1, 3);
}

} // namespace creel
