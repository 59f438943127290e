#pragma once

#include "runtime/core/event.h"
#include "runtime/core/random.h"
#include "runtime/core/tile/intents.h"
#include "runtime/core/tile/resolve.h"

namespace creel {

/// How a fight's beats are laid out in time.
struct Pace {
    bool turn_based = false;
    /// Before the first beat, and after the last.
    int pause_ticks = 0;
    /// The fish's intents in the first beats, in place of draws, to show a proof. One that the fish could not
    /// have is drawn after all.
    std::vector<Step> script;
};

/// One tile fight as it is played, tick by tick.
struct FightProgress {
    enum class Part : std::uint8_t { opening, beats, closing, over };

    Random random{0};
    FightState state;
    Part part = Part::opening;
    /// Of the pause, or of the beat.
    int ticks = 0;
    /// How many have ended.
    int beats = 0;
    Step intent = Step::stay;
    /// What the angler has done in this beat, if anything.
    std::optional<Action> action;
    Ending ending = Ending::none;
    /// So far.
    bool perfect = true;
    LastDistances distances;

    bool operator==(const FightProgress&) const = default;
};

/// Plays a fight. Events are logged with the tick and the fish of `stamp`.
class FightStepper {
public:
    FightStepper(const FightSetup& fight, const Pace& pace, FightProgress& fight_progress, MoveLog& log,
                 const Event& stamp)
        : fight_(fight), pace_(pace), fight_progress_(fight_progress), log_(log), stamp_(stamp) {}

    void start(Random random);
    void tick();
    /// It must be allowed.
    void take(const Action& action);

private:
    void end_pause_if_due();
    void begin_beat();
    void end_beat();
    void record_changes(const FightState& before, const Beat& beat);
    void record(Event::Type type, std::int64_t value);

    const FightSetup& fight_;
    const Pace& pace_;
    FightProgress& fight_progress_;
    MoveLog& log_;
    Event stamp_;
};

/// Why the angler cannot take this action now, if that is so.
std::optional<Phrase> refusal(const FightSetup& fight, const FightProgress& fight_progress,
                              const Action& action);

int ticks_of_beat(const FightSetup& fight, const FightProgress& fight_progress);

/// The beat as it stands, with the angler's action if there has been one.
MidBeat as_it_stands(const FightSetup& fight, const FightProgress& fight_progress);

} // namespace creel
