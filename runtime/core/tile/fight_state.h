#pragma once

#include "content/model/limits.h"
#include "runtime/core/tile/fight.h"

#include <algorithm>
#include <cmath>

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

/// The cells that show such a ground with some switches on, or with none.
inline int count_cells(const FightSetup& fight, bool (*fits)(const Ground&)) {
    const auto& board = *fight.board;
    return static_cast<int>(std::ranges::count_if(board.cells, [&](std::uint8_t own) {
        return std::ranges::any_of(fight.shown,
                                   [&](const auto& shown) { return fits(board.grounds[shown[own]]); });
    }));
}

/// The one declaration of a fight's state, from which its key and its factors come. For each member, `factor`
/// says how many values a fight gives it, and `figure` the least and the most that it can hold.
template <class State, class Visitor>
void describe_state(const FightSetup& fight, State& state, Visitor& visitor) {
    auto& [cell, stamina, snag, cooldown, blocks, switches, worn] = state;
    const auto points = static_cast<int>(fight.points.size());

    visitor.factor(phrase("%1 (cell|cells)"), phrase("the map"),
                   [&] { return count_cells(fight, [](const Ground& ground) { return ground.passable; }); });
    visitor.figure(cell.x, 0, fight.board->width - 1);
    visitor.figure(cell.y, 0, fight.board->height - 1);

    // It is no part of the key, since a row holds every stamina side by side.
    visitor.staminas(phrase("%1 (stamina|staminas)"), phrase("the fish's stamina"));

    visitor.factor(phrase("%1 snag (reading|readings)"), phrase("the line's strength"), [&] {
        return std::ranges::any_of(fight.board->grounds, [](const Ground& ground) { return ground.snag > 0; })
                   ? fight.line
                   : 1;
    });
    visitor.figure(snag, 0, fight.line);

    visitor.factor(phrase("%1 block (placing|placings)"), phrase("the number of block points"),
                   [&] { return 1 + points + (fight.blocks > 1 ? (points * points) - points : 0); });
    for (auto& block : blocks) {
        visitor.figure(block, FightState::no_block, points - 1);
    }

    visitor.factor(phrase("%1 (cooldown|cooldowns)"), phrase("the yank cooldown"),
                   [&] { return fight.yanks == YankSet() ? 1 : fight.cooldown + 1; });
    visitor.figure(cooldown, 0, fight.cooldown);

    if (!fight.switches.empty()) {
        visitor.factor(phrase("%1 switch (position|positions)"), phrase("the switches and their counts"),
                       [&] {
                           double product = 1;
                           for (const auto& own : fight.switches) {
                               product *= std::max(1, own.on.count) + std::max(1, own.off.count);
                           }
                           return product;
                       });
        auto& [mask, counts] = switches;
        visitor.figure(mask, 0, static_cast<int>(fight.shown.size()) - 1);
        for (std::size_t index = 0; const auto& own : fight.switches) {
            visitor.figure(counts[index++], 0, std::max({1, own.on.count, own.off.count}) - 1);
        }
    }

    if (fight.wears) {
        visitor.factor(phrase("%1 (pattern|patterns) of worn cells"), phrase("the number of cells that wear"),
                       [&] {
                           return std::exp2(count_cells(fight, [](const Ground& ground) {
                               return ground.wears_into != Ground::nowhere;
                           }));
                       });
        visitor.last(worn);
    }
}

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
