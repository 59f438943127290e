#pragma once

#include "runtime/analysis/bots/bot.h"
#include "runtime/analysis/career/attempts.h"

namespace creel {

/// A bot's casts in a career, with whatever luck comes. After some losses to a boss, it follows the best
/// play.
class BotAttempts final : public Attempts {
public:
    /// The odds must be for the same skill. They and the pool must outlive it.
    BotAttempts(BotSkill skill, CastOdds& odds, LookaheadPool& pool)
        : profile_(SkillProfile::of(skill)), odds_(odds), pool_(pool) {}

    bool chooses_luck() const override { return false; }
    CastOdds& odds() override { return odds_; }
    std::optional<CareerInput> cast(const CareerStatus& status, const CastPlan& plan,
                                    const CatchGoal& catch_goal, bool bold) override;

private:
    /// Null if the boss's fight is too large to solve.
    Strategy* strategy_for(const CastPlan& plan);

    SkillProfile profile_;
    CastOdds& odds_;
    LookaheadPool& pool_;
    std::optional<Strategy> strategy_;
};

} // namespace creel
