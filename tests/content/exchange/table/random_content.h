#pragma once

#include "content/model/snapshot.h"

namespace creel::test {

/// `count` records of each kind, from `r0` on. Most fields are valid, and some are rejected, missing or
/// unknown.
Snapshot random_content(unsigned seed, int count);

} // namespace creel::test
