#pragma once

#include "runtime/core/random.h"
#include "runtime/core/tile/fight_state.h"

#include <memory>
#include <tuple>

namespace creel {

/// How far each free cell is from the tile that the fish seeks. It takes a search of the whole board.
class DistanceField {
public:
    /// No way across the largest board is this long, since a winding one needs walls.
    static constexpr std::uint16_t unreached = 0xFFFF;

    /// All that a field depends on: the sought ground, the blocks, the switches and the wear.
    using Key = std::tuple<int, FightState::Blocks, SwitchMask, std::vector<WornCell>>;

    DistanceField(const FightSetup& fight, const FightState& state);

    static Key key_of(const FightSetup& fight, const FightState& state);

    std::uint16_t steps(std::size_t cell) const { return steps_.empty() ? unreached : steps_[cell]; }

private:
    /// Empty when the fish is drawn to nothing.
    std::vector<std::uint16_t> steps_;
};

/// Keeps the field of one fight's last beat, since most beats leave it as it was.
class LastDistances {
public:
    const DistanceField& of(const FightSetup& fight, const FightState& state);

    /// It only saves time, so it makes no two fights differ.
    bool operator==(const LastDistances& /*other*/) const { return true; }

private:
    DistanceField::Key key_;
    std::shared_ptr<const DistanceField> field_;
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
