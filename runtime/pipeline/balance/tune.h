#pragma once

#include "runtime/pipeline/balance/figures.h"
#include "runtime/pipeline/balance/knobs.h"

namespace creel {

/// What a search for numbers came to.
struct Tuning {
    struct OfTarget {
        Figure figure;
        Gauge::Reading before;
        /// With the values found or, if they fail, the nearest that it came.
        Gauge::Reading after;
        /// On seeds that the search never saw. None for a target that the values do not move.
        std::optional<Estimate> confirmed;
        /// Whether it was missed along the way, and so pulled at the knobs.
        bool has_pulled = false;

        bool has_moved() const { return after && (!before || before->value != after->value); }
        bool is_met() const {
            return after && figure.holds(after->value) && (!confirmed || figure.holds(confirmed->value));
        }
    };

    bool is_met = false;
    /// One for each knob.
    std::vector<Decimal> values;
    std::vector<OfTarget> targets;
    /// What stood in the way, if it is not met.
    Message obstacle;
    std::int64_t casts = 0;
};

/// Turns the knobs as little as it can until every target holds, and no proof is the worse for it. `seed`
/// picks the luck that confirms the result. None if it was cancelled.
std::optional<Tuning> tune(const Snapshot& content, std::span<const Knob> knobs, std::uint32_t seed,
                           Prover& prover, const Progress& progress = {});

} // namespace creel
