#include "runtime/analysis/solver/layers.h"

#include "content/model/support/in_parallel.h"

#include <atomic>

namespace creel {
namespace {

/// A chance that is not 0 never falls below this, so that no win is lost to underflow.
constexpr double least_chance = 1e-290;

/// Works on one row at a time, with buffers of its own.
class RowSummer {
public:
    RowSummer(const StateGraph& graph, const Chances& later)
        : graph_(graph), later_(later.by_slot), missed_(later.missed),
          best_(graph.levels().full() + std::size_t{1}), standing_(best_.size()) {}

    /// The chance at each of the row's standing levels, by level.
    const std::vector<double>& standing(const Row& row) {
        graph_.for_each_band(row.standing, [&](std::size_t band, Levels levels) {
            sum_intents(graph_.moves(row, band, scratch_), levels);
        });
        return standing_;
    }

    /// Whether any of the row's slots differs from the later layer's.
    bool fill_slots(const Row& row, std::vector<double>& slots) {
        standing(row);
        bool changed = false;
        for (auto next = row.arrivals; next != Row::none; next = graph_.arrivals()[next].next) {
            const auto& arrival = graph_.arrivals()[next];
            const auto& after = graph_.after(arrival);
            for (std::size_t level = arrival.levels.low; level <= arrival.levels.high; ++level) {
                const double beyond = after[level] == StaminaLevels::landed ? 1 : 0;
                const auto chance = row.standing.contains(after[level]) ? standing_[after[level]] : beyond;
                changed |= chance != later_[arrival.slot_base + level];
                slots[arrival.slot_base + level] = chance;
            }
        }
        return changed;
    }

private:
    void sum_intents(Moves moves, Levels levels) {
        const auto count = levels.size();
        double* __restrict sums = &standing_[levels.low];
        double* __restrict best = best_.data();
        std::fill_n(sums, count, 0.0);
        double total = 0;
        for_each_intent(moves, [&](std::uint32_t whole_weight, Moves targets, bool may_wait) {
            const double weight = whole_weight;
            total += weight;
            if (targets.empty()) {
                return;
            }
            const double* so_far = chances_at(targets.front(), levels);
            for (const auto target : targets.subspan(1)) {
                const double* other = chances_at(target, levels);
                for (std::size_t index = 0; index < count; ++index) {
                    best[index] = std::max(so_far[index], other[index]);
                }
                so_far = best;
            }
            for (std::size_t index = 0; index < count; ++index) {
                sums[index] += weight * (1 - missed_) * so_far[index];
            }
            if (missed_ > 0 && may_wait) {
                const double* waited = chances_at(targets.front(), levels);
                for (std::size_t index = 0; index < count; ++index) {
                    sums[index] += weight * missed_ * waited[index];
                }
            }
        });
        // Divided last, so that a certainty comes out as exactly 1.
        for (std::size_t index = 0; index < count; ++index) {
            sums[index] = std::max(sums[index] / total, std::min(sums[index], least_chance));
        }
    }

    const double* chances_at(std::uint32_t arrival, Levels levels) const {
        return &later_[graph_.arrivals()[arrival].slot_base + levels.low];
    }

    const StateGraph& graph_;
    const std::vector<double>& later_;
    double missed_;
    std::vector<double> best_;
    std::vector<double> standing_;
    std::vector<std::uint32_t> scratch_;
};

} // namespace

Chances Chances::at_the_end(const StateGraph& graph) {
    Chances chances{.by_slot = std::vector<double>(graph.slot_count())};
    for (const auto& arrival : graph.arrivals()) {
        for (std::size_t level = arrival.levels.low; level <= arrival.levels.high; ++level) {
            chances.by_slot[arrival.slot_base + level] =
                graph.after(arrival)[level] == StaminaLevels::landed ? 1 : 0;
        }
    }
    return chances;
}

bool add_a_beat(const StateGraph& graph, const Chances& fewer, Chances& more, const Progress& progress) {
    constexpr std::size_t rows_a_run = 256;
    more.beats_left = fewer.beats_left + 1;
    more.missed = fewer.missed;
    more.by_slot.resize(graph.slot_count());
    std::atomic<bool> changed = false;
    const auto fill_rows = [&](std::size_t first, std::size_t past) {
        RowSummer summer(graph, fewer);
        bool run_changed = false;
        for (auto row = first; row < past; ++row) {
            run_changed |= summer.fill_slots(graph.rows()[row], more.by_slot);
        }
        if (run_changed) {
            changed = true;
        }
    };
    const bool finished = in_parallel(graph.rows_within(graph.fight().max_beats - more.beats_left),
                                      rows_a_run, fill_rows, progress);
    more.is_settled = !changed;
    return finished;
}

std::optional<double> best_chance(const StateGraph& graph, double missed, const Progress& progress) {
    const auto beats = graph.fight().max_beats;
    auto chances = Chances::at_the_end(graph);
    if (std::ranges::count(chances.by_slot, 1.0) == 0) {
        return 0;
    }
    chances.missed = missed;
    for (Chances spare; chances.beats_left + 1 < beats && !chances.is_settled; std::swap(chances, spare)) {
        const auto done = static_cast<std::size_t>(chances.beats_left);
        if (!add_a_beat(graph, chances, spare,
                        part_of(progress, done, done + 1, static_cast<std::size_t>(beats)))) {
            return std::nullopt;
        }
    }
    return chance_from_start(graph, chances);
}

double chance_from_start(const StateGraph& graph, const Chances& after_first_beat) {
    return RowSummer(graph, after_first_beat).standing(graph.rows()[0])[graph.levels().full()];
}

} // namespace creel
