#pragma once

#include "runtime/analysis/solver/stamina_levels.h"
#include "runtime/analysis/solver/state_key.h"

#include <unordered_map>

namespace creel {

/// The states that differ only in stamina. Within one phase they all have the same moves, so these are
/// worked out once, and the chances of a whole row are summed side by side.
struct Row {
    static constexpr auto none = static_cast<std::uint32_t>(-1);

    /// Of its StateKey: the word, and the number of the rest.
    std::uint64_t word = 0;
    std::uint32_t rest = 0;
    /// The levels with which a beat may begin here.
    Levels standing;
    /// The first of its arrivals.
    std::uint32_t arrivals = none;
    /// Where the row's kept moves begin.
    std::uint32_t moves = none;
};

/// The beats that end in one row, with one effect on the stamina. A row has several only where wear or a
/// switch can have just changed its tile or its temper.
struct RowArrival {
    std::uint32_t row = 0;
    /// The row's next one.
    std::uint32_t next = Row::none;
    /// The levels with which such a beat may end, before the effect. Each has a slot for its chance.
    Levels levels;
    /// Add a level to get its slot.
    std::uint32_t slot_base = 0;
    StaminaLevels::Effect effect = 0;
};

/// Rows, numbered in the order in which they were found.
class RowTable {
public:
    RowTable();
    RowTable(const RowTable&) = delete;
    RowTable(RowTable&&) = default;
    RowTable& operator=(const RowTable&) = delete;
    RowTable& operator=(RowTable&&) = default;
    ~RowTable() = default;

    /// `Row::none` if there is none.
    std::uint32_t find(const StateKey& key) const;
    std::uint32_t find_or_add(const StateKey& key);

    std::size_t size() const { return rows_.size(); }
    /// What it takes at most.
    std::size_t bytes() const;
    Row& operator[](std::size_t row) { return rows_[row]; }
    const Row& operator[](std::size_t row) const { return rows_[row]; }
    std::u32string_view rest_of(const Row& row) const { return rests_[row.rest]; }

private:
    /// The place in the index that holds the key's row, or the empty one that would.
    std::size_t place_of(std::uint64_t word, std::uint32_t rest) const;

    std::vector<Row> rows_;
    /// Open addressing: a node-based map would take more memory than the rest of the solver.
    std::vector<std::uint32_t> index_;
    /// Many rows share each rest. The first is the empty one.
    std::unordered_map<std::u32string, std::uint32_t> rest_numbers_;
    std::vector<std::u32string_view> rests_;
    std::size_t rest_bytes_ = 0;
};

} // namespace creel
