#pragma once

#include "content/model/snapshot.h"

namespace creel {

struct Assignment {
    RecordKey record;
    Path field;
    /// None resets the field, or removes a list's item.
    std::optional<Value> value;
};

/// Writes values as they are given: a wrong one is kept, and becomes a finding. Broken records are passed
/// over.
Edit assign(const Snapshot& content, std::span<const Assignment> assignments, Message label);

/// One assignment, labelled with its field and record. A custom field whose key it changes keeps its values.
Edit assign(const Snapshot& content, const Assignment& assignment);

/// How many items a list has as it is written, rejected ones included.
std::size_t item_count(const Record& record, const Path& list);

/// Adds an item to the end of a list.
Edit append_item(const Snapshot& content, const RecordKey& key, const Path& list, Value item);

/// The fields, with each required one that they lack at its default.
Value with_required_fields(Value fields, const Table& table);

/// A number, or both ends of a range, times `factor`, rounded and bounded as the field requires.
std::optional<Value> scaled_value(const Value& value, const Field& field, double factor);

} // namespace creel
