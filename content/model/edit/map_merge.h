#pragma once

#include "content/model/json/value.h"

#include <optional>

namespace creel {

// These take maps as they are written.

/// Their map, with another character for each tile whose own is new on both sides, and means two things.
Value with_distinct_symbols(const Value& start, const Value& mine, Value theirs);

struct MergedRows {
    /// The two differ only in cells that each side painted in its own way.
    Value with_mine;
    Value with_theirs;
};

/// Cell by cell. None unless all three have the same shape.
std::optional<MergedRows> merged_rows(const Value& start, const Value& mine, const Value& theirs);

} // namespace creel
