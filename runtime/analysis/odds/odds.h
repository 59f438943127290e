#pragma once

#include "runtime/core/cast_plan.h"

namespace creel {

/// The exact chances of one spawn or bite, summed over the outcomes that play draws from.
struct Odds {
    /// One for each candidate.
    std::vector<double> fish;
    double nothing = 1;
    double expected_points = 0;
    /// For each candidate, its chance times its mean price. Their sum is the worth of a cast.
    std::vector<double> takings;
    /// Of a dice cast, by row of their tables. The grades are given a bite.
    std::vector<double> checks;
    std::vector<double> sizes;
    std::vector<double> grades;

    double worth() const;
};

Odds odds_at_depth(const Column& column, std::int64_t depth);

/// How many spawns a dive draws, on average.
double slots_in(const Column& column);

/// For a spawn anywhere in the water: each depth counts by how densely it is filled.
Odds odds_in_column(const Column& column);

/// For one bite or, in a dive, one spawn anywhere in the water.
Odds odds_of_cast(const CastPlan& plan);

/// The stretches within the hook's reach where nothing can spawn.
std::vector<Stretch> depth_gaps(const Column& column);

} // namespace creel
