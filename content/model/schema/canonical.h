#pragma once

#include "content/model/schema/schema.h"

namespace creel {

struct Comments;

/// The one spelling of a record's fields: the table's order, shortest numbers, and no defaults.
/// Rejected values stay as they are, and unknown fields follow the known ones, sorted.
/// A field that has a comment is written even at its default.
Value canonical(const Value& written, const Table& table, const Comments* comments = nullptr);

} // namespace creel
