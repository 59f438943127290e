#pragma once

#include "runtime/core/tile/fight.h"

namespace creel {

enum class Step : std::uint8_t { north, east, south, west, stay };

inline constexpr std::array all_directions{Step::north, Step::east, Step::south, Step::west};

constexpr Cell offset_of(Step step) {
    constexpr std::array offsets{Cell{0, -1}, Cell{1, 0}, Cell{0, 1}, Cell{-1, 0}, Cell{0, 0}};
    return offsets[static_cast<std::size_t>(step)];
}

/// A tile fight between two beats.
struct FightState {
    static constexpr std::int8_t no_block = -1;
    /// Positions in the fight's points. The oldest is first, and unused places are last.
    using Blocks = std::array<std::int8_t, Effects::most_blocks>;

    Cell cell;
    int stamina = 0;
    int snag = 0;
    /// How many more beats allow no yank.
    int cooldown = 0;
    Blocks blocks{no_block, no_block};

    static FightState start_of(const FightSetup& fight) {
        return {.cell = fight.board->start, .stamina = fight.stamina};
    }
    auto operator<=>(const FightState&) const = default;
};

inline bool is_blocked(const FightSetup& fight, const FightState::Blocks& blocks, Cell cell) {
    const auto covers = [&](std::int8_t point) {
        return point != FightState::no_block && fight.points[static_cast<std::size_t>(point)] == cell;
    };
    return covers(blocks.front()) || covers(blocks.back());
}

inline bool is_free(const FightSetup& fight, const FightState::Blocks& blocks, Cell cell) {
    return fight.board->contains(cell) && fight.board->ground(cell).passable &&
           !is_blocked(fight, blocks, cell);
}

/// Whether the fish is on a tile that it seeks in this temper.
inline bool hides(const FightSetup& fight, const FittedTemper& temper, Cell cell) {
    return fight.board->ground_index(cell) == temper.seeks;
}

/// Whether a beat keeps a catch perfect.
inline bool is_flawless(const FightSetup& fight, const FightState& before, const FightState& after) {
    return after.snag <= before.snag && !hides(fight, fight.temper(before.stamina), after.cell);
}

} // namespace creel
