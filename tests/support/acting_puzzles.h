#pragma once

#include "tests/support/fixtures.h"

namespace creel::test {

/// Sandboxes with no findings, whose boss is `bosses/pike`, of `fish/pike`, on a map of its own. Their
/// answers are known from a separate reading of the rules.
Files stun_puzzle();
Files tide_puzzle();
Files gate_puzzle();
/// It is mindless, which its `max_mindless` of 1 allows.
Files weed_puzzle();

/// One of those, with plain water all over its map and the usual `max_mindless`: a brief for a search.
Files blanked(const Files& puzzle);

} // namespace creel::test
