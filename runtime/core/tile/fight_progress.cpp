#include "runtime/core/tile/fight_progress.h"

#include "runtime/core/ticks.h"

#include <algorithm>

namespace creel {

void FightStepper::start(Random random) {
    fight_progress_ = {.random = std::move(random), .state = FightState::start_of(fight_)};
    record(Event::Type::fight, fight_.stamina);
    end_pause_if_due();
}

void FightStepper::tick() {
    ++fight_progress_.ticks;
    if (fight_progress_.part == FightProgress::Part::beats &&
        fight_progress_.ticks >= ticks_of_beat(fight_, fight_progress_)) {
        end_beat();
    }
    end_pause_if_due();
}

void FightStepper::take(const Action& action) {
    fight_progress_.action = action;
    const auto acted = as_it_stands(fight_, fight_progress_);
    record(Event::Type::action, action.code());
    if (acted.shrugged) {
        record(Event::Type::shrug, action.code());
    }
    if (pace_.turn_based || acted.hastened) {
        end_beat();
        end_pause_if_due();
    }
}

void FightStepper::end_pause_if_due() {
    if (fight_progress_.ticks >= pace_.pause_ticks && fight_progress_.part == FightProgress::Part::opening) {
        begin_beat();
    } else if (fight_progress_.ticks >= pace_.pause_ticks &&
               fight_progress_.part == FightProgress::Part::closing) {
        fight_progress_.part = FightProgress::Part::over;
    }
}

void FightStepper::begin_beat() {
    const auto& state = fight_progress_.state;
    const auto options = intents(fight_, state, fight_progress_.distances.of(fight_, state));
    fight_progress_.part = FightProgress::Part::beats;
    fight_progress_.ticks = 0;
    fight_progress_.intent = *fight_progress_.random.draw(options);
    if (const auto beat = static_cast<std::size_t>(fight_progress_.beats);
        beat < pace_.script.size() &&
        std::ranges::count(options, pace_.script[beat], &Outcome<Step>::result) > 0) {
        fight_progress_.intent = pace_.script[beat];
    }
    record(Event::Type::intent, static_cast<std::int64_t>(fight_progress_.intent));
}

void FightStepper::end_beat() {
    const auto before = fight_progress_.state;
    const auto beat =
        resolve(fight_, before, fight_progress_.intent, fight_progress_.action.value_or(Action::wait()));
    const auto& after = beat.state;
    fight_progress_.state = after;
    fight_progress_.action.reset();
    fight_progress_.perfect = fight_progress_.perfect && is_flawless(fight_, before, beat);
    ++fight_progress_.beats;
    fight_progress_.ending = beat.ending == Ending::none && fight_progress_.beats == fight_.max_beats
                                 ? Ending::escaped
                                 : beat.ending;
    record(Event::Type::beat, after.stamina - before.stamina);
    if (after.snag > before.snag) {
        record(Event::Type::snag, after.snag - before.snag);
    }
    record_changes(before, beat);
    if (fight_progress_.ending != Ending::none) {
        fight_progress_.part = FightProgress::Part::closing;
        fight_progress_.ticks = 0;
        record(Event::Type::ending, static_cast<std::int64_t>(fight_progress_.ending));
        return;
    }
    if (fight_.phase_index(after.stamina) != fight_.phase_index(before.stamina)) {
        record(Event::Type::temper, static_cast<std::int64_t>(fight_.phase_index(after.stamina)));
    }
    begin_beat();
}

void FightStepper::record_changes(const FightState& before, const Beat& beat) {
    if (beat.carried != Step::stay) {
        record(Event::Type::flow, static_cast<std::int64_t>(beat.carried));
    }
    if (beat.state.worn != before.worn) {
        record(Event::Type::wear, beat.ground);
    }
    for (std::size_t index = 0; index < fight_.switches.size(); ++index) {
        if (const bool is_on = beat.state.switches.is_on(index); is_on != before.switches.is_on(index)) {
            record(is_on ? Event::Type::switch_on : Event::Type::switch_off,
                   static_cast<std::int64_t>(index));
        }
    }
}

void FightStepper::record(Event::Type type, std::int64_t value) {
    log_.push_back({.type = type,
                    .tick = stamp_.tick,
                    .fish = stamp_.fish,
                    .x = fight_progress_.state.cell.x,
                    .depth = fight_progress_.state.cell.y,
                    .value = value});
}

std::optional<Phrase> refusal(const FightSetup& fight, const FightProgress& fight_progress,
                              const Action& action) {
    if (fight_progress.part != FightProgress::Part::beats) {
        return phrase("Wait until the fish shows its move.");
    }
    if (fight_progress.action) {
        return phrase("A beat allows only one action.");
    }
    return refusal(fight, fight_progress.state, action);
}

int ticks_of_beat(const FightSetup& fight, const FightProgress& fight_progress) {
    return ticks_in(temper_of(fight, fight_progress.state).beat_ms);
}

MidBeat as_it_stands(const FightSetup& fight, const FightProgress& fight_progress) {
    return fight_progress.action
               ? act(fight, fight_progress.state, fight_progress.intent, *fight_progress.action)
               : MidBeat{fight_progress.state, fight_progress.intent};
}

} // namespace creel
