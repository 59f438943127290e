#pragma once

#include "content/model/kinds/target.h"
#include "runtime/core/cast.h"

#include <map>

namespace creel {

/// A sampled figure, with its 95% confidence interval.
struct Estimate {
    double value = 0;
    double low = 0;
    double high = 0;

    double margin() const { return (high - low) / 2; }
};

/// By Wilson's interval. Of no tries, it is 0 and could be anything.
Estimate share_of(std::int64_t hits, std::int64_t tries);

/// Whole numbers: their exact sum, and how often each came, to three figures.
struct Spread {
    std::int64_t sum = 0;
    std::map<std::int64_t, std::int64_t> counts;

    void add(std::int64_t figure);
    Spread& operator+=(const Spread& more);
    std::int64_t size() const;
    /// In units of `divisor`.
    Estimate mean(double divisor = 1) const;

    bool operator==(const Spread&) const = default;
};

/// What some casts of one plan came to. It holds whole numbers only, so parts add up to the same in any
/// order, and it does not grow with the casts.
struct Totals {
    std::int64_t runs = 0;
    std::int64_t bites = 0;
    std::int64_t perfect = 0;
    /// By candidate.
    std::vector<std::string> fish;
    std::vector<std::int64_t> hooked;
    std::vector<std::int64_t> landed;
    /// By Ending.
    std::vector<std::int64_t> endings;
    /// By cell of the board, the beats that ended there.
    std::vector<std::int64_t> cells;
    Spread score;
    Spread worth;
    Spread beats;
    /// In thousandths of a foot.
    Spread depth;
    Spread ticks;

    static Totals empty_for(const CastPlan& plan);
    void add(const CastPlan& plan, const Cast& cast, const MoveLog& log);
    /// Both must be of the same plan.
    Totals& operator+=(const Totals& more);

    Estimate figure(Metric metric) const;
    /// The metrics that say something of this plan.
    std::vector<Metric> metrics() const;

    bool operator==(const Totals&) const = default;
};

/// Calls `visit(key, member of each…)` for each count.
template <class Visitor, class... Each>
void visit_counts(const Visitor& visit, Each&... totals) {
    visit("runs", totals.runs...);
    visit("bites", totals.bites...);
    visit("perfect", totals.perfect...);
    visit("hooked", totals.hooked...);
    visit("landed", totals.landed...);
    visit("endings", totals.endings...);
    visit("cells", totals.cells...);
    visit("score", totals.score...);
    visit("worth", totals.worth...);
    visit("beats", totals.beats...);
    visit("depth", totals.depth...);
    visit("ticks", totals.ticks...);
}

/// `81.2%` or `12.4`.
Numeral figure_text(Metric metric, double figure);
/// `81.2% ± 2.4%`.
Numeral estimate_text(Metric metric, const Estimate& estimate);

} // namespace creel
