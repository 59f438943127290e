#pragma once

#include "runtime/analysis/solver/stamina_levels.h"
#include "runtime/core/tile/fight_state.h"

namespace creel {

/// The states that differ only in stamina. Within one temper they all have the same moves, so these are
/// worked out once, and the chances of a whole row are summed side by side.
struct Row {
    static constexpr auto none = static_cast<std::uint32_t>(-1);

    /// All of a state but its stamina.
    std::uint64_t key = 0;
    /// The levels with which a beat may begin here.
    Levels standing;
    /// The levels with which a beat may end here, before the tile acts on them. Each has a slot for its
    /// chance.
    Levels arriving;
    /// Add an arriving level to get its slot.
    std::uint32_t slot_base = 0;
    /// Where the row's kept moves begin.
    std::uint32_t moves = none;

    FightState state(int stamina) const;
};

/// Rows, numbered in the order in which they were found.
class RowTable {
public:
    /// What a row takes at most, with its place in the index.
    static constexpr std::size_t bytes_a_row = sizeof(Row) + 11;

    /// `Row::none` if there is none.
    std::uint32_t find(const FightState& state) const;
    std::uint32_t find_or_add(const FightState& state);

    std::size_t size() const { return rows_.size(); }
    Row& operator[](std::size_t row) { return rows_[row]; }
    const Row& operator[](std::size_t row) const { return rows_[row]; }

private:
    /// The place in the index that holds the key's row, or the empty one that would.
    std::size_t place_of(std::uint64_t key) const;

    std::vector<Row> rows_;
    /// Open addressing: a node-based map would take more memory than the rest of the solver.
    std::vector<std::uint32_t> index_ = std::vector<std::uint32_t>(1024, Row::none);
};

} // namespace creel
