#pragma once

#include "content/model/snapshot.h"

namespace creel {

/// The ways of fishing that a record meets: a spot's own, those of the spots where a fish lives, and
/// otherwise those of the whole game. With no spot at all, it is every way.
Ways ways_in_use(const Snapshot& content, const Record& record);

} // namespace creel
