#pragma once

#include "runtime/core/tile/fight_state.h"

#include <functional>

namespace creel {

/// All of a FightState but its stamina, packed. States of one fight are equal exactly when their keys and
/// their staminas are.
struct StateKey {
    std::uint64_t word = 0;
    /// What does not fit there, which in most fights is nothing.
    std::u32string rest;

    static StateKey of(const FightSetup& fight, const FightState& state);

    bool operator==(const StateKey&) const = default;
};

FightState unpacked(const FightSetup& fight, std::uint64_t word, std::u32string_view rest, int stamina);

struct StateKeyHash {
    std::size_t operator()(const StateKey& key) const {
        return std::hash<std::uint64_t>()(key.word) ^
               (key.rest.empty() ? 0 : std::hash<std::u32string>()(key.rest));
    }
};

/// One of the numbers that a fight's states are the product of.
struct StateFactor {
    double values = 1;
    /// Takes that number: "%1 (cell|cells)".
    Phrase counted;
    /// What a designer would shrink.
    Phrase cause;
};

std::vector<StateFactor> state_factors(const FightSetup& fight);

} // namespace creel
