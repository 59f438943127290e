#pragma once

#include "runtime/analysis/bots/foresight.h"
#include "runtime/analysis/bots/hands.h"

namespace creel {

/// Plays casts of one plan. Each cast follows from its seed alone, whatever was played before.
class Bot {
public:
    /// The plan must outlive it.
    Bot(const CastPlan& plan, const Talent& talent) : plan_(plan), talent_(talent) {}

    /// Gives the finished cast, appends to the log, and fills the recording if there is one.
    Cast play(std::uint32_t seed, MoveLog& log, Recording* recording = nullptr);

private:
    void play_beat(Hands& hands, const Bout& bout);
    Action choose(Hands& hands, const Bout& bout);

    const CastPlan& plan_;
    Talent talent_;
    std::map<const Mood*, Foresight> foresights_;
};

} // namespace creel
