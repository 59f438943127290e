#pragma once

#include "content/model/limits.h"
#include "runtime/analysis/solver/layers.h"
#include "runtime/analysis/solver/line.h"

namespace creel {

/// The best play in a fight: the policy whose chance `solve` gives.
///
/// It needs the chances for every number of beats left. A small puzzle keeps them all. A large one keeps a
/// few and works out the rest again, so it answers quickly only while the beats count down.
class Strategy {
public:
    static constexpr std::size_t default_room = 64 * limits::mebibyte;

    explicit Strategy(StateGraph graph, std::size_t room_bytes = default_room);

    /// For a state that the fight can be in, with this beat and `beats_left` − 1 more to come.
    /// Of equally good actions it takes one that ends the fight soon, and waits rather than acts.
    Action best_action(const FightState& state, Step intent, int beats_left);

    /// The chance to win with the best play after this action, which must be allowed.
    double chance_after(const FightState& state, Step intent, const Action& action, int beats_left);

    const StateGraph& graph() const { return graph_; }

    /// One fight that the best play wins, drawn as often as it happens among its wins. The fight must be
    /// winnable.
    tl::expected<Line, SolverStop> typical_win(std::uint32_t seed, const Progress& progress = {});

private:
    struct Reply {
        Step intent = Step::stay;
        Action action;
        /// Of this intent coming, and of then winning.
        double chance = 0;
    };
    struct Plan {
        std::vector<Reply> replies;
        double chance = 0;
        /// More beats than this would add nothing to the chance.
        int beats_needed = 0;
    };

    /// These give none when they are cancelled.
    std::optional<Plan> plan_beat(const FightState& state, int beats_left, const Progress& progress);
    const Chances* chances_with(int beats_left, const Progress& progress);
    double chance_of(const FightState& state, const Beat& beat, const Chances& later) const;
    Plan plan_with(const FightState& state, const Intents& options, const Chances& later) const;

    StateGraph graph_;
    std::vector<Action> actions_;
    bool keeps_all_;
    /// By beats left, from the fewest.
    std::vector<Chances> kept_;
};

} // namespace creel
