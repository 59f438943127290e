#pragma once

#include "tests/support/fixtures.h"

namespace creel::benchmark {

/// One world of whole starters, side by side on the map, with a road from each one's start to the last one's.
test::Files starters(int copies);

/// The starter, with copies of its fish until it has this many. Half of the copies are in dives of 100 fish,
/// and each of the others has a warning, since nothing uses it.
test::Files starter_with_fish(std::size_t fish);

/// One dive, `shoal`, with about 20 fish in view. They have the three animated models of `coast`, or else
/// built-in shapes.
test::Files shoal(bool has_models);

} // namespace creel::benchmark
