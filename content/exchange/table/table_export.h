#pragma once

#include "content/exchange/table/formats/sheet.h"
#include "content/model/support/progress.h"

namespace creel {

enum class TableFormat : std::uint8_t { csv, tsv, xlsx };

/// By the ending of a file's name.
std::optional<TableFormat> table_format_of(const QString& path);

/// Every record of the kind, such that importing it changes nothing. A broken record refuses it.
Result<std::string> table_bytes(const Snapshot& content, const Kind& kind, TableFormat format,
                                const Progress& progress = {});

/// Writes the file in one step, in the format that its name asks for. Without `force`, it replaces only an
/// earlier export of the kind that shows no change which the content lacks.
Result<> export_table(const Snapshot& content, const Kind& kind, const QString& path, Force force,
                      const Progress& progress = {});

} // namespace creel
