#include "editor/panels/playtest/timeline.h"

#include "runtime/analysis/bosses/fight_words.h"
#include "runtime/language/text.h"
#include "runtime/words/quantity_words.h"

#include <QCoreApplication>
#include <QStringList>

namespace creel {
namespace {

using Type = Event::Type;

struct TimelineWords {
    Q_DECLARE_TR_FUNCTIONS(Timeline)
};

QString fish_name(const Playthrough& run, std::size_t candidate) {
    return to_qt(run.plan().candidates()[candidate].record->name());
}

QString dive_words(const Snapshot& content, const Playthrough& run, const Event& event) {
    const auto depth = to_qt(depth_text(translation(), content, {event.depth}));
    if (event.type == Type::phase) {
        return QStringList{TimelineWords::tr("The cast"), TimelineWords::tr("The hook sinks"),
                           TimelineWords::tr("It turns back at %1").arg(depth),
                           TimelineWords::tr("It surfaces")}
            .value(event.value);
    }
    if (event.fish == Event::no_fish) {
        return TimelineWords::tr("Hits the wall at %1").arg(depth);
    }
    const auto name =
        fish_name(run, run.cast().dive.swimmers[static_cast<std::size_t>(event.fish)].candidate);
    return (event.type == Type::hooked ? TimelineWords::tr("Hooks %1 at %2")
                                       : TimelineWords::tr("Hits %1 at %2"))
        .arg(name, depth);
}

QString duel_event_words(const DuelProgress& duel_progress, const Event& event) {
    const auto& duel_event = duel_progress.duel_events.at(static_cast<std::size_t>(event.value));
    const QStringList duel_events{TimelineWords::tr("initiative"),
                                  TimelineWords::tr("attack"),
                                  TimelineWords::tr("a condition's damage"),
                                  TimelineWords::tr("a lost turn"),
                                  TimelineWords::tr("a condition"),
                                  TimelineWords::tr("flight"),
                                  TimelineWords::tr("death save")};
    auto words =
        (duel_event.side == Side::angler ? TimelineWords::tr("Angler: %1") : TimelineWords::tr("Fish: %1"))
            .arg(duel_events[static_cast<int>(duel_event.type)]);
    words += event.x != 0 ? TimelineWords::tr(", rolls %1").arg(event.x) : QString();
    return words +
           (duel_event.damage > 0 ? TimelineWords::tr(", %1 damage").arg(duel_event.damage) : QString());
}

QString change_words(const FightSetup& fight, const Event& event) {
    const auto index = static_cast<std::size_t>(event.value);
    if (event.type == Type::flow || event.type == Type::wear) {
        return event.type == Type::flow ? TimelineWords::tr("The flow carries it")
                                        : TimelineWords::tr("Its cell wears");
    }
    if (event.type == Type::temper) {
        const auto name = to_qt(fight.phases.at(index).name);
        return name.isEmpty() ? TimelineWords::tr("Another phase begins")
                              : TimelineWords::tr("%1 begins").arg(name);
    }
    return (event.type == Type::switch_on ? TimelineWords::tr("%1 turns on")
                                          : TimelineWords::tr("%1 turns off"))
        .arg(to_qt(fight.switches.at(index).name));
}

/// By the cast as it is just after the event. Empty for one that is not listed.
QString words_for(const Snapshot& content, const Playthrough& run, const Event& event) {
    const auto& cast = run.cast();
    switch (event.type) {
    case Type::phase:
    case Type::collision:
    case Type::hooked:
        return dive_words(content, run, event);
    case Type::bite:
        return TimelineWords::tr("%1 bites").arg(fish_name(run, static_cast<std::size_t>(event.value)));
    case Type::intent:
        return !cast.fight_progress
                   ? QString()
                   : TimelineWords::tr("Beat %1: stamina %2, snag %3, and it means to %4")
                         .arg(cast.fight_progress->beats + 1)
                         .arg(cast.fight_progress->state.stamina)
                         .arg(cast.fight_progress->state.snag)
                         .arg(QStringList{TimelineWords::tr("go north"), TimelineWords::tr("go east"),
                                          TimelineWords::tr("go south"), TimelineWords::tr("go west"),
                                          TimelineWords::tr("stay")}
                                  .value(event.value));
    case Type::action:
        return TimelineWords::tr("Angler: %1")
            .arg(translated(
                action_words(Action::from_code(static_cast<int>(event.value)).value_or(Action()))));
    case Type::shrug:
        return TimelineWords::tr("The fish is immune to that");
    case Type::temper:
    case Type::flow:
    case Type::wear:
    case Type::switch_on:
    case Type::switch_off:
        return cast.fight_progress ? change_words(current_fight(run.plan(), cast), event) : QString();
    case Type::roll:
        return TimelineWords::tr("Step %1 of the cast").arg(event.value + 1) +
               (event.x != 0 ? TimelineWords::tr(", rolls %1").arg(event.x) : QString());
    case Type::duel_event:
        return cast.duel_progress && event.value < std::ssize(cast.duel_progress->duel_events)
                   ? duel_event_words(*cast.duel_progress, event)
                   : QString();
    case Type::ending:
    case Type::duel_ending:
        return QStringList{{},
                           TimelineWords::tr("Landed"),
                           TimelineWords::tr("Lost: the line snaps"),
                           TimelineWords::tr("Lost: it escapes"),
                           TimelineWords::tr("The line is cut"),
                           TimelineWords::tr("The angler flees"),
                           TimelineWords::tr("The angler survives"),
                           TimelineWords::tr("The angler is defeated")}
            .value(event.value);
    case Type::score:
        return TimelineWords::tr("Score: %1").arg(event.value);
    default:
        return {};
    }
}

} // namespace

std::vector<TimelineEntry> timeline_of(const Snapshot& content, const Playthrough& whole) {
    const auto& recording = whole.recording();
    Playthrough run(whole.plan(), recording.seed);
    std::vector<TimelineEntry> entries;
    for (std::size_t event = 0;;) {
        for (; event < run.log().size(); ++event) {
            const auto type = run.log()[event].type;
            if (const auto words = words_for(content, run, run.log()[event]); !words.isEmpty()) {
                const bool is_aside = type == Type::action || type == Type::shrug || type == Type::temper ||
                                      type == Type::ending || type >= Type::duel_ending;
                entries.push_back({run.recording().length(), run.cast().tick, event, words, !is_aside});
            }
        }
        const auto next = run.recording().inputs.size();
        const bool has_input =
            next < recording.inputs.size() && recording.inputs[next].tick == run.cast().tick;
        if (run.recording().length() >= recording.length() ||
            !run.apply(has_input ? recording.inputs[next].input : Input::tick())) {
            return entries;
        }
    }
}

} // namespace creel
