#pragma once

#include "content/model/kind.h"

namespace creel {

/// The kind's table as a project has it: with its custom fields, and the choices that its records add. It
/// lasts for ever, as a kind's own table does, and the same additions always give the same one.
const Table& project_table(const Kind& kind, const Snapshot& content);

/// Whether a record of this kind can change any such table.
bool shapes_tables(const Kind& kind);

} // namespace creel
