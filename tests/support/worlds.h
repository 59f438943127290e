#pragma once

#include "content/model/snapshot.h"

namespace creel::test {

/// The valley, with some more places, and spots, fish, gear, quests and rivals of every sort. Many can be
/// finished, and many cannot.
Snapshot random_world(std::uint32_t seed);

/// The content with up to three fields that bear on a career set to other values that they can have.
Snapshot mutant_of(Snapshot content, std::uint32_t seed);

} // namespace creel::test
