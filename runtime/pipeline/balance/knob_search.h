#pragma once

#include "runtime/pipeline/balance/figures.h"
#include "runtime/pipeline/balance/knobs.h"
#include "runtime/pipeline/balance/nearest_point.h"

namespace creel {

/// Looks for the values nearest to today's at which every target holds, by a margin of its own sampling
/// error. It measures slopes, steps to where they promise that, and does so again from there. Every candidate
/// is played with the targets' own seeds, so a difference between two is never the dice's.
class KnobSearch {
public:
    /// All but the content must outlive it.
    KnobSearch(const Snapshot& content, std::span<const Knob> knobs, std::span<const Figure> targets,
               Gauge& gauge, const Progress& progress);

    /// Goes on from where it is, until all hold or it gets no nearer.
    void run();
    /// For a target that came out otherwise on other seeds, by `luck`.
    void aim_further_in(std::size_t target, double luck);
    /// Keeps a knob at today's value. False if its range does not hold that.
    bool pin(std::size_t knob);

    const std::vector<Decimal>& values() const { return best_; }
    const Snapshot& content() { return content_with(best_); }
    Gauge::Reading reading(std::size_t target) { return measure(best_, target); }
    bool has_pulled(std::size_t target) const { return aims_[target].pulls; }

private:
    using Values = std::vector<Decimal>;
    /// What the search asks of one target.
    struct Aim {
        /// Whether it has been missed, and so has a say in each step.
        bool pulls = false;
        /// What to keep clear of each bound by, beyond the sampling error.
        double above_min = 0;
        double below_max = 0;
        /// The knobs that can move it.
        std::vector<std::size_t> knobs;
    };

    const Snapshot& content_with(const Values& values);
    Gauge::Reading measure(const Values& values, std::size_t target);
    /// On a scale where slopes are about even: log-odds for a rate, and else the logarithm.
    double level_of(std::size_t target, double value) const;
    std::pair<double, double> aimed_levels(std::size_t target, const Estimate& estimate) const;
    /// 0 if every target that pulls is where it is aimed.
    double shortfall(const Values& values);
    /// Has each missed target pull: those of careers, or all the others. False if there is no new one.
    bool find_missed(bool of_careers);
    LinearBound linearised(std::size_t target, double probe);
    void step(double probe);
    /// Scales all the numbers of a field alike, from today's. It needs no slopes.
    void scale_together();
    /// Tries one number at a time, up and down.
    void poll(double stride);
    /// Takes it if it is nearer to the aims than the best so far.
    bool consider(const Values& candidate);
    /// Those that can move a target which pulls.
    std::vector<std::size_t> pulled_knobs() const;
    bool has_slow_target() const;
    void trim();
    Values between(const Values& from, const std::vector<double>& to, double share) const;

    Snapshot today_;
    std::vector<Knob> knobs_;
    std::span<const Figure> targets_;
    Gauge& gauge_;
    const Progress& progress_;
    std::vector<Aim> aims_;
    Values best_;
    std::pair<Values, Snapshot> made_;
    std::map<std::pair<std::size_t, Values>, Gauge::Reading> readings_;
};

} // namespace creel
