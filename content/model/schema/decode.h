#pragma once

#include "content/model/schema/flaw.h"
#include "content/model/schema/schema.h"

namespace creel {

/// Stores each valid field of `written` in the struct, and leaves the other members as they are.
/// Returns a flaw for each rejected, missing or unknown field.
std::vector<Flaw> decode(const Value& written, const Table& table, Slot owner);

} // namespace creel
