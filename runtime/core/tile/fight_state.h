#pragma once

#include "content/model/limits.h"
#include "runtime/core/tile/fight.h"

namespace creel {

/// Where a fight's switches stand.
struct SwitchStates {
    SwitchMask mask = 0;
    /// How far each has counted toward its next flip.
    std::array<std::uint16_t, 2 * limits::switches> counts{};

    bool is_on(std::size_t index) const { return ((mask >> index) & 1U) != 0; }
    void flip(std::size_t index) {
        mask ^= static_cast<SwitchMask>(1U << index);
        counts.at(index) = 0;
    }
    auto operator<=>(const SwitchStates&) const = default;
};

/// A cell whose own ground is no longer the one that it was painted with.
struct WornCell {
    /// A position in the board's cells.
    std::uint16_t index = 0;
    std::uint8_t ground = 0;

    auto operator<=>(const WornCell&) const = default;
};

/// A tile fight between two beats. `describe_state` in the solver lists these members too, and does not
/// compile without a new one.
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
    SwitchStates switches;
    /// By index.
    std::vector<WornCell> worn;

    static FightState start_of(const FightSetup& fight) {
        FightState state{.cell = fight.board->start, .stamina = fight.stamina};
        for (std::size_t index = 0; index < fight.switches.size(); ++index) {
            if (fight.switches[index].starts_on) {
                state.switches.flip(index);
            }
        }
        return state;
    }
    auto operator<=>(const FightState&) const = default;
};

inline const FittedTemper& temper_of(const FightSetup& fight, const FightState& state) {
    return fight.phase(state.stamina).tempers[state.switches.mask];
}

/// What the switch is counting now.
inline const FittedTrigger& trigger_of(const FightSetup& fight, const SwitchStates& switches,
                                       std::size_t index) {
    return switches.is_on(index) ? fight.switches[index].off : fight.switches[index].on;
}

/// The ground that a cell of the map shows, which is the one that every rule looks at.
inline std::uint8_t ground_at(const FightSetup& fight, const FightState& state, Cell cell) {
    const auto index = fight.board->index_of(cell);
    auto own = fight.board->cells[index];
    for (const auto& worn : state.worn) {
        own = worn.index == index ? worn.ground : own;
    }
    return state.switches.mask == 0 ? own : fight.shown[state.switches.mask][own];
}

inline bool is_blocked(const FightSetup& fight, const FightState::Blocks& blocks, Cell cell) {
    const auto covers = [&](std::int8_t point) {
        return point != FightState::no_block && fight.points[static_cast<std::size_t>(point)] == cell;
    };
    return covers(blocks.front()) || covers(blocks.back());
}

inline bool is_free(const FightSetup& fight, const FightState& state, Cell cell) {
    return fight.board->contains(cell) && fight.board->grounds[ground_at(fight, state, cell)].passable &&
           !is_blocked(fight, state.blocks, cell);
}

} // namespace creel
