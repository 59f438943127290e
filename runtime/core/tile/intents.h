#pragma once

#include "runtime/core/random.h"
#include "runtime/core/tile/fight_state.h"

namespace creel {

/// How far each cell is from the tile that the fish seeks. It takes a search of the whole board, so whoever
/// asks for many intents keeps one for each `Key`.
class DistanceField {
public:
    using Key = std::pair<int, FightState::Blocks>;

    /// Equal for states that have the same distance field.
    static Key key_of(const FightSetup& fight, const FightState& state);
    DistanceField(const FightSetup& fight, const Key& key);

    bool is_nearer(std::size_t cell, std::size_t than) const {
        return !steps_.empty() && steps_[cell] < steps_[than];
    }
    std::size_t bytes() const { return steps_.size() * sizeof(std::uint16_t); }

private:
    /// Empty when the fish is drawn to nothing.
    std::vector<std::uint16_t> steps_;
};

/// What the fish may do in one beat. Each has some weight, and there is at least one.
class Intents {
public:
    void add(Step step, std::int64_t weight) { options_.at(size_++) = {step, weight}; }

    std::size_t size() const { return size_; }
    const Outcome<Step>& operator[](std::size_t index) const { return options_[index]; }
    auto begin() const { return options_.begin(); }
    auto end() const { return options_.begin() + size_; }
    /// Of equals, the first.
    Step likeliest() const;

private:
    std::array<Outcome<Step>, all_directions.size() + 1> options_{};
    std::size_t size_ = 0;
};

/// North, east, south, west and staying, in that order. Play draws from this list, and the solver sums over
/// it.
Intents intents(const FightSetup& fight, const FightState& state, const DistanceField& distances);
Intents intents(const FightSetup& fight, const FightState& state);

} // namespace creel
