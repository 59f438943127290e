#pragma once

#include "runtime/analysis/bots/bot_controls.h"
#include "runtime/analysis/bots/lookahead.h"
#include "runtime/analysis/solver/strategy.h"

namespace creel {

/// Plays casts of one plan. Each cast follows from its seed alone, whatever was played before.
class Bot {
public:
    /// What it has worked out, by candidate and temper. It holds for any plan with the same fights.
    using Memory = std::map<std::pair<std::size_t, std::size_t>, Lookahead>;

    /// The plan must outlive it.
    Bot(const CastPlan& plan, const SkillProfile& profile, Memory memory = {})
        : plan_(plan), profile_(profile), lookaheads_(std::move(memory)) {}

    void seek(Sought sought) { sought_ = std::move(sought); }
    /// In place of its own thinking. The strategy must be of the plan's one fight, and outlive it.
    void follow(Strategy& strategy) { strategy_ = &strategy; }
    Memory take_memory() && { return std::move(lookaheads_); }

    /// Gives the finished cast, appends to the log, and fills the recording if there is one.
    Cast play(std::uint32_t seed, MoveLog& log, Recording* recording = nullptr);

private:
    void play_beat(BotControls& controls, const FightProgress& fight_progress);
    Action choose(BotControls& controls, const FightProgress& fight_progress);

    const CastPlan& plan_;
    SkillProfile profile_;
    Memory lookaheads_;
    Sought sought_;
    Strategy* strategy_ = nullptr;
};

} // namespace creel
