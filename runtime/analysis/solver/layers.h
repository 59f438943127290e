#pragma once

#include "runtime/analysis/solver/state_graph.h"

namespace creel {

/// The chance to win with best play from each slot of a graph, when so many more beats may follow.
/// It holds for the slots that a fight can be in with that many beats left.
struct Chances {
    int beats_left = 0;
    std::vector<double> by_slot;
    /// Whether one beat fewer gave the same, so that more beats would too.
    bool is_settled = false;
    /// The share of the actions that are missed, and so become waits.
    double missed = 0;

    /// With no beats left.
    static Chances at_the_end(const StateGraph& graph);
};

/// Works out the chances with one more beat left. False if it was cancelled.
bool add_a_beat(const StateGraph& graph, const Chances& fewer, Chances& more, const Progress& progress);

/// The chance from the start with the best play, when this share of its actions is missed. None if it was
/// cancelled.
std::optional<double> best_chance(const StateGraph& graph, double missed, const Progress& progress);

/// The chance from the start, given the chances after the first beat.
double chance_from_start(const StateGraph& graph, const Chances& after_first_beat);

} // namespace creel
