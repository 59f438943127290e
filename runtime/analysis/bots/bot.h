#pragma once

#include "runtime/analysis/bots/foresight.h"
#include "runtime/analysis/bots/hands.h"

namespace creel {

/// Plays casts of one plan. Each cast follows from its seed alone, whatever was played before.
class Bot {
public:
    /// What it has worked out, by candidate and mood. It holds for any plan with the same fights.
    using Memory = std::map<std::pair<std::size_t, std::size_t>, Foresight>;

    /// The plan must outlive it.
    Bot(const CastPlan& plan, const Talent& talent, Memory memory = {})
        : plan_(plan), talent_(talent), foresights_(std::move(memory)) {}

    void seek(Sought sought) { sought_ = std::move(sought); }
    Memory take_memory() && { return std::move(foresights_); }

    /// Gives the finished cast, appends to the log, and fills the recording if there is one.
    Cast play(std::uint32_t seed, MoveLog& log, Recording* recording = nullptr);

private:
    void play_beat(Hands& hands, const Bout& bout);
    Action choose(Hands& hands, const Bout& bout);

    const CastPlan& plan_;
    Talent talent_;
    Memory foresights_;
    Sought sought_;
};

} // namespace creel
