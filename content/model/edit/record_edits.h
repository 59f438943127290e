#pragma once

#include "content/model/snapshot.h"

namespace creel {

/// An edit, or why it is refused.
using Proposal = tl::expected<Edit, Message>;

/// `wanted`, or the first of `wanted_2`, `wanted_3`… that no record of the kind has or had.
std::string free_id(const Snapshot& content, const Kind& kind, std::string_view wanted);

/// A new record with these fields. A required field that they lack starts at its default.
Proposal add_record(const Snapshot& content, const RecordKey& key, Value fields);

/// A copy under a new id and name, without the former ids of the original. `duplicate_whole` also
/// copies what the record owns.
Proposal duplicate_record(const Snapshot& content, const RecordKey& original, const std::string& id,
                          const std::string& name);

/// Changes an id and every reference to it, and keeps the old id in `former_ids`.
Proposal rename_record(const Snapshot& content, const RecordKey& key, const std::string& new_id);

/// Deletes records and clears every reference to them.
Proposal delete_records(const Snapshot& content, std::span<const RecordKey> keys);

} // namespace creel
