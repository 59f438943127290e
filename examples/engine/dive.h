#pragma once

#include "content/model/snapshot.h"
#include "runtime/core/playthrough.h"

#include <iostream>

/// Plays one dive without steering, and says how it went. A real engine ticks once a frame, and draws
/// `run.cast()`.
inline void dive(const creel::Snapshot& content, const creel::RecordPtr& spot) {
    constexpr std::uint32_t seed = 7;
    creel::Playthrough run(creel::CastPlan::of(content, spot, {}), seed);
    while (run.apply(creel::Input::tick())) {
    }
    std::cout << spot->name() << ": " << run.cast().landed.size() << " fish, " << run.cast().score
              << " points\n";
}
