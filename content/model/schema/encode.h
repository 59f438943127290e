#pragma once

#include "content/model/schema/schema.h"

namespace creel {

/// Every field of a struct, defaults included. Overrides give only what they set.
Value encode(const Table& table, Slot owner);

} // namespace creel
