#pragma once

#include "runtime/core/playthrough.h"

namespace creel::test {

/// A cast at a spot, by day.
Playthrough cast_at(const Snapshot& content, const std::string& spot, std::uint32_t seed);

/// Plays the cast to its end, and takes up every duel and strikes each turn.
Playthrough played_out(CastPlan plan, std::uint32_t seed);

void wait_ticks(Playthrough& run, int ticks);
void wait_for(Playthrough& run, DivePhase phase);

/// About four times a second it looks 0.6 s ahead, and then aims a little late and a little wrong.
void descend_carefully(Playthrough& run);

/// Steers left and right by a fixed rhythm, with every device, to the end of the cast.
void zigzag(Playthrough& run);

} // namespace creel::test
