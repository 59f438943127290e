#include "runtime/analysis/mindless/routines.h"

#include "runtime/analysis/mindless/blind_play.h"

#include <algorithm>

namespace creel {
namespace {

/// The solver's chances by the beats that are left. A puzzle that has no room for them goes without, and is
/// only slower. None if it was cancelled.
std::optional<std::vector<Chances>> all_layers(const StateGraph& graph, const Progress& progress) {
    constexpr std::uint64_t room_bytes = 128 * limits::mebibyte;
    const auto beats = static_cast<std::size_t>(graph.fight().max_beats);
    std::vector<Chances> layers;
    if (std::uint64_t{graph.slot_count()} * sizeof(double) * beats > room_bytes) {
        return layers;
    }
    layers.push_back(Chances::at_the_end(graph));
    while (layers.size() < beats && !layers.back().is_settled) {
        Chances more;
        if (!add_a_beat(graph, layers.back(), more,
                        part_of(progress, layers.size(), layers.size() + 1, beats))) {
            return std::nullopt;
        }
        layers.push_back(std::move(more));
    }
    return layers;
}

class RoutineSearch {
public:
    RoutineSearch(ReplyTable& table, std::vector<Chances> layers)
        : actions_(table.graph().actions()), beats_(table.graph().fight().max_beats),
          play_(table, std::move(layers)) {}

    /// The simpler routines come first.
    std::optional<BestRoutine> run(const Progress& progress) {
        const auto count = actions_.size();
        for (std::size_t first = 0; first < count; ++first) {
            const auto begun = play_.play(play_.start(), first, 0);
            for (std::size_t second = 0; second < count; ++second) {
                openings_.push_back(beats_ > 1 ? play_.play(begun, second, 1) : begun);
            }
        }
        for (std::size_t action = 0; action < count; ++action) {
            alternate(action, action);
        }
        for (std::size_t pair = 0; pair < count * count; ++pair) {
            if (!proceed(progress, pair, 2 * count * count)) {
                return std::nullopt;
            }
            if (pair / count != pair % count) {
                alternate(pair / count, pair % count);
            }
        }
        for (std::size_t action = 0; action < count && beats_ > 2; ++action) {
            if (!proceed(progress, count + action, 2 * count)) {
                return std::nullopt;
            }
            repeat_after_each_opening(action);
        }
        return best_;
    }

private:
    bool beats_the_best(double chance) const {
        constexpr double rounding = 1e-10;
        return chance > best_.chance * (1 + rounding);
    }

    void offer(const Routine& routine, double chance) {
        if (beats_the_best(chance)) {
            best_ = {routine, std::min(chance, 1.0)};
        }
    }

    void alternate(std::size_t first, std::size_t second) {
        auto fight = openings_[(first * actions_.size()) + second];
        for (int beat = 2; !fight.parts.empty() && beats_the_best(fight.at_most); ++beat) {
            fight = play_.play(fight, beat % 2 == 0 ? first : second, beat);
        }
        offer({actions_[first], actions_[second]}, fight.won);
    }

    void repeat_after_each_opening(std::size_t action) {
        std::vector<const Underway*> hopeful;
        for (const auto& opening : openings_) {
            if (beats_the_best(opening.at_most)) {
                hopeful.push_back(&opening);
            }
        }
        for (std::size_t index = 0; const auto chance : play_.chances_repeating(hopeful, action, 2)) {
            const auto pair = static_cast<std::size_t>(hopeful[index++] - openings_.data());
            offer({actions_[pair / actions_.size()], actions_[pair % actions_.size()], actions_[action]},
                  chance);
        }
    }

    const std::vector<Action>& actions_;
    int beats_;
    BlindPlay play_;
    /// After each pair of actions.
    std::vector<Underway> openings_;
    BestRoutine best_;
};

} // namespace

std::optional<BestRoutine> best_routine(ReplyTable& table, const Progress& progress) {
    auto layers = all_layers(table.graph(), part_of(progress, 0, 1, 3));
    return layers ? RoutineSearch(table, std::move(*layers)).run(part_of(progress, 1, 3, 3)) : std::nullopt;
}

} // namespace creel
