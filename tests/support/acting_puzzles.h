#pragma once

#include "tests/support/fixtures.h"

namespace creel::test {

/// Sandboxes with no findings, whose boss is `bosses/pike`, of `fish/pike`, on a map of its own. Their
/// answers are known from a separate reading of the rules.
Files stun_puzzle();
Files tide_puzzle();
Files gate_puzzle();
Files weed_puzzle();

} // namespace creel::test
