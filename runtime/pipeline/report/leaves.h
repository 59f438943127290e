#pragma once

#include "content/model/json/path.h"
#include "content/model/record.h"

namespace creel {

/// One field of a record, or one row of a map: the unit that reports compare and list.
struct Leaf {
    Path path;
    Value value;
    /// Null for an unknown field.
    const Field* field = nullptr;
};

/// In the order of the file. A list of plain values is one leaf.
std::vector<Leaf> leaves_of(const Value& fields, const Table& table);

/// Without JSON's punctuation: `a, b`, `bass: 2`.
std::string plain_text(const Value& value);

} // namespace creel
