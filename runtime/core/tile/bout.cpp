#include "runtime/core/tile/bout.h"

#include "runtime/core/ticks.h"
#include "runtime/core/tile/intents.h"

#include <algorithm>

namespace creel {

void Referee::start(Random random) {
    bout_ = {.random = std::move(random), .state = FightState::start_of(fight_)};
    record(Event::Type::fight, fight_.stamina);
    end_pause_if_due();
}

void Referee::tick() {
    ++bout_.ticks;
    if (bout_.part == Bout::Part::beats && bout_.ticks >= ticks_of_beat(fight_, bout_)) {
        end_beat();
    }
    end_pause_if_due();
}

void Referee::take(const Action& action) {
    bout_.action = action;
    const auto acted = as_it_stands(fight_, bout_);
    record(Event::Type::action, action.code());
    if (acted.shrugged) {
        record(Event::Type::shrug, action.code());
    }
    if (pace_.turn_based || acted.hastened) {
        end_beat();
        end_pause_if_due();
    }
}

void Referee::end_pause_if_due() {
    if (bout_.ticks >= pace_.pause_ticks && bout_.part == Bout::Part::opening) {
        begin_beat();
    } else if (bout_.ticks >= pace_.pause_ticks && bout_.part == Bout::Part::closing) {
        bout_.part = Bout::Part::over;
    }
}

void Referee::begin_beat() {
    const auto options = intents(fight_, bout_.state);
    bout_.part = Bout::Part::beats;
    bout_.ticks = 0;
    bout_.intent = *bout_.random.draw(options);
    if (const auto beat = static_cast<std::size_t>(bout_.beats);
        beat < pace_.script.size() &&
        std::ranges::count(options, pace_.script[beat], &Outcome<Step>::result) > 0) {
        bout_.intent = pace_.script[beat];
    }
    record(Event::Type::intent, static_cast<std::int64_t>(bout_.intent));
}

void Referee::end_beat() {
    const auto before = bout_.state;
    const auto [after, ending] = resolve(fight_, before, bout_.intent, bout_.action.value_or(Action::wait()));
    bout_.state = after;
    bout_.action.reset();
    bout_.perfect = bout_.perfect && is_flawless(fight_, before, after);
    ++bout_.beats;
    bout_.ending = ending == Ending::none && bout_.beats == fight_.max_beats ? Ending::escaped : ending;
    record(Event::Type::beat, after.stamina - before.stamina);
    if (after.snag > before.snag) {
        record(Event::Type::snag, after.snag - before.snag);
    }
    if (bout_.ending != Ending::none) {
        bout_.part = Bout::Part::closing;
        bout_.ticks = 0;
        record(Event::Type::ending, static_cast<std::int64_t>(bout_.ending));
        return;
    }
    if (fight_.mood_index(after.stamina) != fight_.mood_index(before.stamina)) {
        record(Event::Type::mood, static_cast<std::int64_t>(fight_.mood_index(after.stamina)));
    }
    begin_beat();
}

void Referee::record(Event::Type type, std::int64_t value) {
    log_.push_back({.type = type,
                    .tick = stamp_.tick,
                    .fish = stamp_.fish,
                    .x = bout_.state.cell.x,
                    .depth = bout_.state.cell.y,
                    .value = value});
}

std::optional<Phrase> refusal(const Fight& fight, const Bout& bout, const Action& action) {
    if (bout.part != Bout::Part::beats) {
        return phrase("No beat is under way.");
    }
    if (bout.action) {
        return phrase("A beat allows only one action.");
    }
    return refusal(fight, bout.state, action);
}

int ticks_of_beat(const Fight& fight, const Bout& bout) {
    return ticks_in(fight.mood(bout.state.stamina).beat_ms);
}

Acted as_it_stands(const Fight& fight, const Bout& bout) {
    return bout.action ? act(fight, bout.state, bout.intent, *bout.action) : Acted{bout.state, bout.intent};
}

} // namespace creel
