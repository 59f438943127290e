#pragma once

#include "runtime/core/random.h"

#include <algorithm>
#include <cstdint>

namespace creel {

inline constexpr int d20_sides = 20;

enum class Edge : std::uint8_t { none, advantage, disadvantage };

/// Neither stacks, and together they cancel.
constexpr Edge edge_of(bool advantage, bool disadvantage) {
    return advantage == disadvantage ? Edge::none : advantage ? Edge::advantage : Edge::disadvantage;
}

struct Roll {
    int first = 1;
    /// It counts only with an edge.
    int second = 1;
    Edge edge = Edge::none;
    int bonus = 0;

    /// It always takes two outputs, so that gaining an edge shifts no later draw.
    static Roll of(Random& random, int bonus, Edge edge = Edge::none) {
        const auto first = static_cast<int>(random.between(1, d20_sides));
        return {first, static_cast<int>(random.between(1, d20_sides)), edge, bonus};
    }

    /// The die that counts.
    int natural() const {
        return edge == Edge::none        ? first
               : edge == Edge::advantage ? std::max(first, second)
                                         : std::min(first, second);
    }
    int total() const { return natural() + bonus; }

    bool operator==(const Roll&) const = default;
};

/// One roll for each natural that `Roll::of` can give, weighed by the pairs of dice that give it.
inline Outcomes<Roll> roll_outcomes(int bonus, Edge edge = Edge::none) {
    Outcomes<Roll> outcomes(d20_sides);
    for (int first = 1; first <= d20_sides; ++first) {
        for (int second = 1; second <= d20_sides; ++second) {
            const Roll roll{first, second, edge, bonus};
            auto& outcome = outcomes[static_cast<std::size_t>(roll.natural() - 1)];
            outcome = {roll, outcome.weight + 1};
        }
    }
    return outcomes;
}

} // namespace creel
