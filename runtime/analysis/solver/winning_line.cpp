#include "runtime/analysis/solver/winning_line.h"

#include <queue>

#include <algorithm>
#include <map>

namespace creel {
namespace {

class LineSearch {
public:
    LineSearch(const FightSetup& fight, bool perfect)
        : fight_(fight), perfect_(perfect), actions_(all_actions(fight)) {
        for (const auto& phase : fight.phases) {
            for (const auto& temper : phase.tempers) {
                for (std::size_t ground = 0; ground < fight.board->grounds.size(); ++ground) {
                    most_a_beat_ = std::max(most_a_beat_,
                                            stamina_cost(fight, temper, static_cast<std::uint8_t>(ground)));
                }
            }
        }
    }

    tl::expected<Line, SolverStop> run(std::size_t max_states) {
        if (most_a_beat_ > 0) {
            offer({.turn = {.after = FightState::start_of(fight_)}});
        }
        while (!open_.empty()) {
            const auto position = std::get<2>(open_.top());
            open_.pop();
            if (auto win = expand(position)) {
                return line_to(*win);
            }
            if (nodes_.size() > max_states) {
                return tl::unexpected(SolverStop::limit);
            }
        }
        return {};
    }

private:
    struct Node {
        Turn turn;
        int beats = 0;
        std::size_t parent = 0;
    };

    void offer(const Node& node) {
        const auto& state = node.turn.after;
        const auto least_left = (state.stamina + most_a_beat_ - 1) / most_a_beat_;
        if (node.beats + least_left > fight_.max_beats) {
            return;
        }
        if (const auto [known, is_new] = fewest_beats_.try_emplace(state, node.beats);
            is_new || node.beats < known->second) {
            known->second = node.beats;
            open_.emplace((node.beats * most_a_beat_) + (3 * state.stamina), state.snag, nodes_.size());
            nodes_.push_back(node);
        }
    }

    std::optional<Node> expand(std::size_t position) {
        const auto state = nodes_[position].turn.after;
        const auto beats = nodes_[position].beats + 1;

        for (const auto& [intent, weight] : intents_.find(fight_, state)) {
            for (const auto& action : actions_) {
                if (refusal(fight_, state, action)) {
                    continue;
                }
                const auto beat = resolve(fight_, state, intent, action);
                Node next{{intent, action, beat.state}, beats, position};
                if (perfect_ && !is_flawless(fight_, state, beat)) {
                    continue;
                }
                if (beat.ending == Ending::landed) {
                    return next;
                }
                if (beat.ending == Ending::none) {
                    offer(next);
                }
            }
        }
        return std::nullopt;
    }

    Line line_to(Node node) const {
        Line line;
        for (; node.beats > 0; node = nodes_[node.parent]) {
            line.push_back(node.turn);
        }
        std::ranges::reverse(line);
        return line;
    }

    /// How promising, the snag, and the node.
    using Rank = std::tuple<int, int, std::size_t>;

    const FightSetup& fight_;
    bool perfect_;
    std::vector<Action> actions_;
    int most_a_beat_ = 0;
    std::vector<Node> nodes_;
    std::priority_queue<Rank, std::vector<Rank>, std::greater<>> open_;
    std::map<FightState, int> fewest_beats_;
    IntentFinder intents_;
};

} // namespace

tl::expected<Line, SolverStop> winning_line(const FightSetup& fight, bool perfect, std::size_t max_states) {
    return LineSearch(fight, perfect).run(max_states);
}

} // namespace creel
