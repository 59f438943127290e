#pragma once

#include "runtime/analysis/bots/bot.h"
#include "runtime/analysis/career/attempts.h"

namespace creel {

/// A bot's casts in a career, with whatever luck comes. Each loss to a boss teaches it to think a beat
/// further ahead there, and after many it knows the best play.
class BotAttempts final : public Attempts {
public:
    explicit BotAttempts(BotSkill skill) : profile_(SkillProfile::of(skill)), odds_(skill) {}

    bool chooses_luck() const override { return false; }
    CastOdds& odds() override { return odds_; }
    std::optional<CareerInput> cast(const CareerStatus& status, const CastPlan& plan,
                                    const CatchGoal& catch_goal, bool bold) override;

private:
    SkillProfile profile_;
    CastOdds odds_;
    /// The last cast's spot and angler, less the inventory, and what the bot worked out for them.
    std::pair<RecordPtr, Angler> setting_;
    Bot::Memory memory_;
};

} // namespace creel
