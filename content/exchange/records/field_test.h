#pragma once

#include "content/model/snapshot.h"

#include <QString>

namespace creel {

using RecordTest = std::function<bool(const Record&)>;

/// The rows that lead to a field, from the record's table down.
using FieldChain = std::vector<const Field*>;

/// By its whole path, such as `tile.stamina`, or else by its last parts. It gives every field that fits.
std::vector<FieldChain> fields_named(const Table& table, const QString& name);
/// The paths of all of a table's fields.
std::vector<std::string> field_names(const Table& table);
std::string path_text(const FieldChain& chain);

/// `comparison` is one of `=`, `<`, `<=`, `>`, `>=` and `~`. It holds if any value there meets any of
/// `wanted`.
tl::expected<RecordTest, Message> field_test(const Snapshot& content, const FieldChain& chain,
                                             const QString& comparison, const QStringList& wanted);

} // namespace creel
