#pragma once

#include "content/model/edit/field_edits.h"

namespace creel {

/// The lists in which a record holds others of a kind, such as a spot's fish. What it only requires, and what
/// its rules name, is left out.
std::vector<Path> lists_for(const Record& holder, const Kind& kind);

/// Adds the ids that a list lacks, or makes a single reference name the first.
Assignment referring_to(const Record& holder, const Path& field, std::span<const RecordKey> keys);

/// Puts each record into the holder's first list for its kind, if it has one.
Edit put_into(const Snapshot& content, const Record& holder, std::span<const RecordKey> keys);

/// Makes in each of the records the change from `before` to `after`. A list of ids or words keeps the items
/// that the change does not touch.
Edit assign_to_all(const Snapshot& content, std::span<const RecordKey> keys, const Path& field,
                   const Value& before, const std::optional<Value>& after);

} // namespace creel
