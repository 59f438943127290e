#pragma once

#include "content/model/snapshot.h"

namespace creel {

/// The change that makes a reference in these fields name another id.
Remedy redirection(const Value& fields, const Reference& reference, std::string_view id);

/// In the order of the record's table.
inline const std::vector<Reference>& references_of(const Record& record) {
    return record.references();
}

/// Whether records of kind `from` have a field that names records of kind `to`.
bool can_refer(const Snapshot& content, const Kind& from, const Kind& to);

struct Use {
    RecordPtr record;
    Path path;
};

/// Every place that names the record, but for its translations.
std::vector<Use> uses_of(const Snapshot& content, const RecordKey& key);

/// Whether the place is within one of the kind's `career` fields.
bool is_career_field(const Kind& kind, const Path& path);

/// The record, the project, and all that they name outside their career fields, directly or not.
std::vector<RecordPtr> with_dependencies(const Snapshot& content, const RecordPtr& record);

} // namespace creel
