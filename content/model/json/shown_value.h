#pragma once

#include "content/model/snapshot.h"

namespace creel {

/// What a field holds when it is not set: its default or, for an override, what it inherits.
Value unset_value(const Snapshot& content, const Record& record, const Path& path);

/// What is written there, even if it was rejected; otherwise the unset value.
Value shown_value(const Snapshot& content, const Record& record, const Path& path);

/// The whole record as the game takes it, with defaults and inherited values filled in.
Value filled_in(const Snapshot& content, const Record& record);

} // namespace creel
