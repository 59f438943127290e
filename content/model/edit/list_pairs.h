#pragma once

#include "content/model/schema/schema.h"

#include <optional>

namespace creel {

/// One item in the three versions of a list. It is null in those that lack it.
struct PairedItem {
    const Value* start = nullptr;
    const Value* mine = nullptr;
    const Value* theirs = nullptr;
    std::size_t my_position = 0;
    std::size_t their_position = 0;
};

/// Every item that either side has, in the merged order. None if the two orders conflict, or if it cannot be
/// told what became of an item.
std::optional<std::vector<PairedItem>> paired_items(const Field& field, const Value::List& start,
                                                    const Value::List& mine, const Value::List& theirs);

} // namespace creel
