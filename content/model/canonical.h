#pragma once

#include "content/model/schema.h"

namespace creel {

/// The one spelling of a record's fields: the table's order, shortest numbers, and no defaults.
/// Rejected values stay as they are, and unknown fields follow the known ones, sorted.
Value canonical(const Value& written, const Table& table);

} // namespace creel
