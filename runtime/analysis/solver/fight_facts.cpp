#include "runtime/analysis/solver/fight_facts.h"

#include <deque>

namespace creel {
namespace {

struct Visit {
    std::uint32_t row = 0;
    /// The visit that led here.
    std::uint32_t source = 0;
    std::uint16_t level = 0;
};

class StateWalk {
public:
    explicit StateWalk(const StateGraph& graph) : graph_(graph), has_arrived_(graph.slot_count()) {
        std::size_t marks = graph.levels().full();
        for (std::size_t row = 0; row < graph.rows().size(); ++row) {
            const auto standing = graph.rows()[row].standing;
            mark_bases_.push_back(standing.empty() ? 0 : marks - standing.low);
            marks += standing.size();
        }
        has_stood_.resize(marks);
        stand({.level = graph.levels().full()});
    }

    std::size_t size() const { return visits_.size(); }

    void follow(std::uint32_t source, bool is_last_beat) {
        const auto from = visits_[source];
        const auto moves =
            graph_.moves(graph_.rows()[from.row], graph_.levels().band_of(from.level), scratch_);
        for_each_intent(moves, [&](std::uint32_t /*weight*/, Moves targets, bool /*may_wait*/) {
            for (const auto target : targets) {
                const auto& arrival = graph_.arrivals()[target];
                if (has_arrived_[arrival.slot_base + from.level] != 0) {
                    continue;
                }
                has_arrived_[arrival.slot_base + from.level] = 1;
                const Visit next{arrival.row, source, graph_.after(arrival)[from.level]};
                if (next.level == StaminaLevels::landed) {
                    win_ = win_.value_or(next);
                } else if (!is_last_beat) {
                    stand(next);
                }
            }
        });
    }

    Line quickest_win() const {
        Line line;
        for (auto visit = win_; visit;
             visit = visit->source == 0 ? std::nullopt : std::optional(visits_[visit->source])) {
            line.push_back(turn_between(state_of(visits_[visit->source]), state_of(*visit)));
        }
        std::ranges::reverse(line);
        return line;
    }

private:
    void stand(const Visit& visit) {
        if (auto has_stood = has_stood_[mark_bases_[visit.row] + visit.level]; !has_stood) {
            has_stood = true;
            visits_.push_back(visit);
        }
    }

    FightState state_of(const Visit& visit) const {
        return graph_.state_of(graph_.rows()[visit.row], visit.level);
    }

    Turn turn_between(const FightState& before, const FightState& after) const {
        const auto& fight = graph_.fight();
        const auto options = intents(fight, before);
        for (const auto& action : all_actions(fight)) {
            for (const auto& option : options) {
                if (refusal(fight, before, action)) {
                    continue;
                }
                if (const auto beat = resolve(fight, before, option.result, action);
                    !beat.is_lost() && beat.state == after) {
                    return {option.result, action, after};
                }
            }
        }
        throw std::logic_error("The solver found a move that the rules do not allow.");
    }

    const StateGraph& graph_;
    std::deque<Visit> visits_;
    /// By slot.
    std::vector<std::uint8_t> has_arrived_;
    /// By a row's base, plus a standing level.
    std::vector<bool> has_stood_;
    std::vector<std::size_t> mark_bases_;
    std::vector<std::uint32_t> scratch_;
    std::optional<Visit> win_;
};

} // namespace

tl::expected<FightFacts, SolverStop> fight_facts(const StateGraph& graph, std::size_t max_states,
                                                 const Progress& progress) {
    constexpr std::uint32_t visits_between_reports = 65'536;
    StateWalk walk(graph);
    std::uint32_t next = 0;
    for (int beat = 1; next < walk.size(); ++beat) {
        for (const auto beat_end = walk.size(); next < beat_end; ++next) {
            walk.follow(next, beat == graph.fight().max_beats);
            if (walk.size() > max_states) {
                return tl::unexpected(SolverStop::limit);
            }
            if (next % visits_between_reports == 0 &&
                !proceed(progress, next, std::max(graph.slot_count(), walk.size()))) {
                return tl::unexpected(SolverStop::cancelled);
            }
        }
    }
    return FightFacts{walk.size(), walk.quickest_win()};
}

} // namespace creel
