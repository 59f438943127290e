#pragma once

#include "runtime/analysis/career/cast_odds.h"
#include "runtime/core/career/step.h"

namespace creel {

/// Makes the inputs in which luck or skill counts. This is all that sets a walkthrough apart from a bot.
class Attempts {
public:
    Attempts() = default;
    Attempts(const Attempts&) = delete;
    Attempts(Attempts&&) = delete;
    Attempts& operator=(const Attempts&) = delete;
    Attempts& operator=(Attempts&&) = delete;
    virtual ~Attempts() = default;

    /// If so, an attempt that fails once fails always.
    virtual bool chooses_luck() const = 0;
    /// The odds by which the planner picks a spot and tackle.
    virtual CastOdds& odds() = 0;

    /// None if it knows that the cast would bring nothing.
    virtual std::optional<CareerInput> cast(const CareerStatus& status, const CastPlan& plan,
                                            const CatchGoal& catch_goal, bool bold) = 0;
};

class LuckyAttempts final : public Attempts {
public:
    explicit LuckyAttempts(CastOdds& expert_odds) : odds_(expert_odds) {}

    bool chooses_luck() const override { return true; }
    CastOdds& odds() override { return odds_; }
    std::optional<CareerInput> cast(const CareerStatus& status, const CastPlan& plan,
                                    const CatchGoal& catch_goal, bool bold) override;

private:
    CastOdds& odds_;
};

} // namespace creel
