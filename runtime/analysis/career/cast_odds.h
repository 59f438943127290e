#pragma once

#include "content/model/support/mutex.h"
#include "runtime/analysis/bots/bot_controls.h"
#include "runtime/analysis/career/catch_goal.h"
#include "runtime/analysis/solver/line.h"

#include <limits>
#include <map>

namespace creel {

/// What a cast brings towards a wish, on average. What bites is exact. Where skill counts, in a dive, a tile
/// fight or a duel, a bot plays a sample. It remembers the samples by what they depend on, for any content.
/// No answer depends on what was asked before, and several threads may share it.
class CastOdds {
public:
    explicit CastOdds(BotSkill skill = BotSkill::expert) : profile_(SkillProfile::of(skill)) {}

    /// A `bold` bot goes for the fish that count, and flees from none of them. It stops adding at `enough`.
    double yield(const Snapshot& content, const CastPlan& plan, const CatchGoal& catch_goal, bool bold,
                 double enough = std::numeric_limits<double>::infinity());

    /// A win with the best luck. Empty if there is none, or if the solver cannot tell.
    Line line_for(const FightSetup& fight, bool perfect);

private:
    /// Of a fish that is on the hook: the chance to land it, and then that of a perfect catch.
    using Landings = std::array<std::optional<double>, 2>;

    struct KnownFight {
        FightSetup fight;
        std::array<std::optional<Line>, 2> lines;
        Landings landings;
    };
    /// The records and the figures that a dive depends on.
    using DiveKey = std::pair<std::vector<RecordPtr>, std::vector<std::int64_t>>;

    /// What the sample of dives tells of one candidate.
    struct Hooked {
        int count = 0;
        /// For a fish that was seen too seldom: the share of those that are there which are hooked.
        std::optional<double> share;
    };

    KnownFight& known(const FightSetup& fight);
    static const Line& line_of(KnownFight& known, bool perfect);
    double landing_chance(const CastPlan& plan, std::size_t candidate, bool perfect, bool bold);
    double hooked_in_a_dive(const Snapshot& content, const CastPlan& plan, const Bite& bite,
                            const Sought& sought);

    SkillProfile profile_;
    Mutex mutex_;
    /// By stamina, drain and line.
    std::multimap<std::array<int, 3>, KnownFight> fights_;
    std::map<std::pair<DuelSetup, bool>, Landings> duels_;
    std::map<DiveKey, std::vector<Hooked>> dives_;
};

/// The candidates of these bites.
Sought sought_among(std::span<const Bite> bites);

} // namespace creel
