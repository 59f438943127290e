#include "runtime/analysis/mindless/routines.h"

#include "runtime/analysis/mindless/whereabouts.h"
#include "runtime/analysis/solver/layers.h"

#include <algorithm>
#include <unordered_map>

namespace creel {
namespace {

/// A fight under a routine, after some beats.
struct Underway {
    std::vector<Whereabouts::Share> shares;
    double won = 0;
    /// With the best play from here on, which no routine can beat.
    double at_most = 1;
};

class RoutineSearch {
public:
    explicit RoutineSearch(ReplyTable& table)
        : table_(table), graph_(table.graph()), beats_(graph_.fight().max_beats), next_(table) {}

    std::optional<BestRoutine> run(const Progress& progress) {
        if (!keep_layers(part_of(progress, 0, 1, 3))) {
            return std::nullopt;
        }
        const auto count = graph_.actions().size();
        for (std::size_t first = 0; first < count; ++first) {
            const auto begun = play({{{table_.start(), 1}}}, first, 0);
            for (std::size_t second = 0; second < count; ++second) {
                openings_.push_back(play(begun, second, 1));
            }
        }
        for (std::size_t action = 0; action < count; ++action) {
            alternate(action, action);
        }
        for (std::size_t pair = 0; pair < count * count; ++pair) {
            if (!proceed(progress, (count * count) + pair, 3 * count * count)) {
                return std::nullopt;
            }
            if (pair / count != pair % count) {
                alternate(pair / count, pair % count);
            }
        }
        for (std::size_t action = 0; action < count; ++action) {
            if (!proceed(progress, (2 * count) + action, 3 * count)) {
                return std::nullopt;
            }
            repeat_after_each_opening(action);
        }
        return best_;
    }

private:
    /// A puzzle that has no room for them goes without, and is only slower.
    bool keep_layers(const Progress& progress) {
        constexpr std::uint64_t room_bytes = 128 * limits::mebibyte;
        if (std::uint64_t{graph_.slot_count()} * sizeof(double) * static_cast<std::uint64_t>(beats_) >
            room_bytes) {
            return true;
        }
        layers_.push_back(Chances::at_the_end(graph_));
        while (std::ssize(layers_) < beats_ && !layers_.back().is_settled) {
            Chances more;
            if (!add_a_beat(graph_, layers_.back(), more,
                            part_of(progress, layers_.size(), layers_.size() + 1,
                                    static_cast<std::size_t>(beats_)))) {
                return false;
            }
            layers_.push_back(std::move(more));
        }
        return true;
    }

    /// The most that can be won after this beat, if it does not land the fish.
    double hope(Position from, std::uint32_t arrival, int beat) const {
        const auto left = static_cast<std::size_t>(beats_ - beat - 1);
        if (left == 0 || layers_.empty()) {
            return left == 0 ? 0 : 1;
        }
        return layers_[std::min(left, layers_.size() - 1)]
            .by_slot[graph_.arrivals()[arrival].slot_base + from.level];
    }

    /// Calls `goes_on(position, chance, hope)` for each way that leaves some hope, and gives the chance of
    /// landing the fish.
    template <class GoesOn>
    double follow(Position from, std::size_t action, int beat, const GoesOn& goes_on) {
        const auto& replies = table_.at(from);
        double landed = 0;
        for (std::size_t intent = 0; intent < replies.intents.size(); ++intent) {
            const auto arrival = replies.to(intent)[action].arrival;
            if (arrival == Row::none) {
                continue;
            }
            if (const auto to = table_.after(from, arrival); to.level == StaminaLevels::landed) {
                landed += replies.chance(intent);
            } else if (const auto most = hope(from, arrival, beat); most > 0) {
                goes_on(to, replies.chance(intent), most);
            }
        }
        return landed;
    }

    Underway play(const Underway& before, std::size_t action, int beat) {
        Underway after{.won = before.won, .at_most = 0};
        for (const auto& share : before.shares) {
            after.won += share.chance *
                         follow(share.position, action, beat, [&](Position to, double chance, double most) {
                             next_.add(to, share.chance * chance);
                             after.at_most += share.chance * chance * most;
                         });
        }
        after.at_most += after.won;
        after.shares = next_.take();
        return after;
    }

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
        const auto& actions = graph_.actions();
        auto fight = openings_[(first * actions.size()) + second];
        for (int beat = 2; !fight.shares.empty() && beats_the_best(fight.at_most); ++beat) {
            fight = play(fight, beat % 2 == 0 ? first : second, beat);
        }
        offer({actions[first], actions[second]}, fight.won);
    }

    /// The openings soon meet in the same states, so what repeating is worth there is worked out once.
    void repeat_after_each_opening(std::size_t action) {
        const auto& actions = graph_.actions();
        repeating_.assign(static_cast<std::size_t>(beats_), {});
        for (std::size_t pair = 0; pair < openings_.size(); ++pair) {
            if (const auto& opening = openings_[pair]; beats_the_best(opening.at_most)) {
                auto chance = opening.won;
                for (const auto& share : opening.shares) {
                    chance += share.chance * chance_repeating(share.position, action, 2);
                }
                offer({actions[pair / actions.size()], actions[pair % actions.size()], actions[action]},
                      chance);
            }
        }
    }

    double chance_repeating(Position from, std::size_t action, int beat) {
        auto& known = repeating_[static_cast<std::size_t>(beat)];
        if (const auto found = known.find(table_.number_of(from)); found != known.end()) {
            return found->second;
        }
        std::array<Whereabouts::Share, all_directions.size() + 1> ways{};
        std::size_t count = 0;
        auto chance = follow(from, action, beat,
                             [&](Position to, double own, double /*most*/) { ways.at(count++) = {to, own}; });
        for (const auto& way : std::span(ways).first(count)) {
            chance += way.chance * chance_repeating(way.position, action, beat + 1);
        }
        return known[table_.number_of(from)] = chance;
    }

    ReplyTable& table_;
    const StateGraph& graph_;
    int beats_;
    Whereabouts next_;
    /// The solver's chances, by the beats that are left.
    std::vector<Chances> layers_;
    /// After each pair of actions.
    std::vector<Underway> openings_;
    /// By beat, and then by position.
    std::vector<std::unordered_map<std::size_t, double>> repeating_;
    BestRoutine best_;
};

} // namespace

std::optional<BestRoutine> best_routine(ReplyTable& table, const Progress& progress) {
    return RoutineSearch(table).run(progress);
}

} // namespace creel
