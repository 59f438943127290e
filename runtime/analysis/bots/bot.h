#pragma once

#include "runtime/analysis/bots/bot_controls.h"
#include "runtime/analysis/bots/lookahead_pool.h"
#include "runtime/analysis/solver/strategy.h"

namespace creel {

/// Plays casts of one plan. Each cast follows from its seed alone, whatever was played before.
class Bot {
public:
    /// The plan must outlive it, and so must the pool, if it has one.
    Bot(const CastPlan& plan, const SkillProfile& profile, LookaheadPool* pool = nullptr)
        : plan_(plan), profile_(profile), pool_(pool) {}
    Bot(const Bot&) = delete;
    Bot& operator=(const Bot&) = delete;
    Bot(Bot&&) = delete;
    Bot& operator=(Bot&&) = delete;
    ~Bot();

    void seek(Sought sought) { sought_ = std::move(sought); }
    /// In place of its own thinking. The strategy must be of the plan's one fight, and outlive it.
    void follow(Strategy& strategy) { strategy_ = &strategy; }

    /// Gives the finished cast, appends to the log, and fills the recording if there is one.
    Cast play(std::uint32_t seed, MoveLog& log, Recording* recording = nullptr);

private:
    void play_beat(BotControls& controls, const FightProgress& fight_progress);
    Action choose(BotControls& controls, const FightProgress& fight_progress);

    const CastPlan& plan_;
    SkillProfile profile_;
    LookaheadPool* pool_;
    /// By candidate and phase.
    std::map<std::pair<std::size_t, std::size_t>, Lookahead> lookaheads_;
    Sought sought_;
    Strategy* strategy_ = nullptr;
};

} // namespace creel
