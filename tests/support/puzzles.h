#pragma once

#include "runtime/core/tile/fight.h"
#include "tests/support/fixtures.h"

namespace creel::test {

/// A project with no findings: `spots/mill_pond`, with a map, and its boss `bosses/old_whiskers`, whose
/// answers are known from a separate reading of the rules. `changes` replace its files.
Files mill_pond(const Files& changes = {});

/// A small puzzle with the same ids, in which any rule may come into play. Those of odd seeds have flow, wear
/// and switches too.
Snapshot random_puzzle(std::uint32_t seed);

/// The mill pond's boss in open water of this side, dotted with snags. Its states grow with the area.
Files wide_pond(int side);

/// Old Whiskers' fight, without a tactic unless that is empty.
FightSetup puzzle_of(const Snapshot& content, std::string_view without = {});

} // namespace creel::test
