#pragma once

#include "runtime/core/cast.h"

namespace creel {

struct TimedInput {
    /// How many ticks had passed.
    int tick = 0;
    Input input;

    bool operator==(const TimedInput&) const = default;
};

/// All that it takes to play a cast again on the same plan.
struct Recording {
    std::uint32_t seed = 0;
    /// In order, without the ticks.
    std::vector<TimedInput> inputs;
    int ticks = 0;

    /// A position counts ticks and inputs alike, since a fight that goes turn by turn has no ticks.
    int length() const { return ticks + static_cast<int>(inputs.size()); }
    Recording until(int position) const;

    bool operator==(const Recording&) const = default;
};

/// A cast with its plan, its move log and its recording. The player, tests and replays all play through this.
class Playthrough {
public:
    Playthrough(CastPlan plan, std::uint32_t seed);

    tl::expected<void, Message> apply(const Input& input);
    /// Plays a recording's inputs and ticks, until the cast ends or an input is refused.
    tl::expected<void, Message> follow(const Recording& recording);

    const CastPlan& plan() const { return plan_; }
    const Cast& cast() const { return cast_; }
    const MoveLog& log() const { return log_; }
    const Recording& recording() const { return recording_; }
    /// Of the move log: equal for equal runs, on every machine.
    std::uint64_t checksum() const;

private:
    CastPlan plan_;
    MoveLog log_;
    Cast cast_;
    Recording recording_;
};

} // namespace creel
