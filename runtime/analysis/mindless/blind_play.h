#pragma once

#include "runtime/analysis/mindless/reply_table.h"
#include "runtime/analysis/solver/layers.h"

namespace creel {

/// A fight after some beats whose actions were fixed beforehand.
struct Underway {
    struct Part {
        std::uint32_t row = 0;
        Levels levels;
    };

    /// Where it may be, and the chance of each of those levels in turn.
    std::vector<Part> parts;
    std::vector<double> chances;
    double won = 0;
    /// With the best play from here on, which no routine can beat.
    double at_most = 1;
};

/// Plays actions without looking. It carries a whole row's staminas at once, as the solver does.
class BlindPlay {
public:
    /// `layers` are the solver's chances by the beats that are left. Without them, it drops no hopeless
    /// state.
    BlindPlay(ReplyTable& table, std::vector<Chances> layers);

    Underway start() const;
    /// One more beat, which counts from 0. The action is a position among the graph's.
    Underway play(std::span<const Underway* const> before, std::size_t action, int beat);
    Underway play(const Underway& before, std::size_t action, int beat) {
        return play(std::array{&before}, action, beat);
    }
    /// The chance to win each of these fights by repeating the action from this beat on. They soon meet in
    /// the same states, so what repeating is worth there is worked out once.
    std::vector<double> chances_repeating(std::span<const Underway* const> fights, std::size_t action,
                                          int beat);

private:
    /// Calls `visit(arrival, levels, chance)` for each way in which the action keeps the fish.
    template <class Visit>
    void for_each_way(const Underway::Part& part, std::size_t action, const Visit& visit);
    void settle(std::uint32_t arrival, int beat, Underway& after);
    void sum_back(std::span<const Underway::Part> parts, std::size_t action,
                  const std::vector<double>& later);
    void clear_slots();
    std::span<double> levels_in(std::vector<double>& by_position, const Underway::Part& part) const {
        return std::span(by_position)
            .subspan(table_.number_of({part.row, part.levels.low}), part.levels.size());
    }
    std::span<double> slots_of(std::uint32_t arrival, Levels levels) {
        return std::span(slots_).subspan(graph_.arrivals()[arrival].slot_base + levels.low, levels.size());
    }

    ReplyTable& table_;
    const StateGraph& graph_;
    std::vector<Chances> layers_;
    /// These are zero or empty between calls. The first two are by slot and by position.
    std::vector<double> slots_;
    std::vector<double> standing_;
    /// The levels that are in use, by arrival and by row, and which of those have any.
    std::vector<Levels> arrival_levels_;
    std::vector<Levels> row_levels_;
    std::vector<std::uint32_t> arrivals_;
    std::vector<std::uint32_t> rows_;
};

} // namespace creel
