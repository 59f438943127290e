#pragma once

#include "content/model/schema/schema.h"

#include <optional>

namespace creel {

/// The ids in a written list of switches, by which two versions of it are paired. A missing list has none.
/// Nothing for any other field, or if the ids do not tell the switches apart.
std::optional<std::vector<std::string>> switch_ids(const Field* field, const Value* list);

} // namespace creel
