#include "runtime/session/screens/cast/forecast_words.h"

#include "content/model/kinds/tile.h"
#include "content/model/name_of.h"

namespace creel {
namespace {

/// It plays a copy, since `resolve` does not count the beats.
Ending ending_after(const FightSetup& fight, FightProgress fight_progress, const Action& action) {
    const Pace at_once{.turn_based = true};
    MoveLog log;
    FightStepper(fight, at_once, fight_progress, log, {}).take(action);
    return fight_progress.ending;
}

Element forecast_tag(std::string words, Colour colour) {
    return row(text(std::move(words), 11).bold().colour(colour))
        .padding(6, 2)
        .fill({theme::night, 0xf0}, 6)
        .border({colour, 0x90});
}

Element ending_tag(const Translation& tr, Ending ending) {
    if (ending == Ending::landed) {
        return forecast_tag(tr("Lands it"), gold);
    }
    return when(
        ending != Ending::none,
        forecast_tag(ending == Ending::snagged ? tr("The line snaps!") : tr("It escapes!"), theme::hurt));
}

} // namespace

Element forecast_tags(const Context& context, const FightSetup& fight, const FightProgress& fight_progress,
                      const Forecast& forecast) {
    const auto& tr = context.tr;
    const auto& before = fight_progress.state;
    const auto& beat = forecast.beat;
    const auto& after = beat.state;
    const auto stamina = after.stamina == before.stamina
                             ? tr("Stamina stays at %1", after.stamina)
                             : tr("Stamina %1 → %2", before.stamina, after.stamina);
    auto tags = group(
        Element::Kind::panel, Layout::Flow::wrapping_row,
        forecast_tag(stamina, after.stamina > before.stamina ? sought_colour : theme::text),
        when(after.snag != before.snag, forecast_tag(tr("Snag %1 → %2", before.snag, after.snag),
                                                     after.snag > before.snag ? theme::hurt : theme::done)),
        when(forecast.acted.shrugged, forecast_tag(tr("Immune!"), theme::hurt)),
        when(beat.rammed, forecast_tag(tr("Rams"), theme::text)),
        when(beat.carried != Step::stay, forecast_tag(tr("Carried by the flow"), flow_colour)));
    if (after.worn != before.worn) {
        tags.add(forecast_tag(tr("%1 gives way", name_of(context.game.content(), Tile::kind(),
                                                         fight.board->grounds[beat.ground].tile)),
                              theme::hint));
    }
    for (std::size_t index = 0; index < fight.switches.size(); ++index) {
        if (const bool is_on = after.switches.is_on(index); is_on != before.switches.is_on(index)) {
            const auto& name = fight.switches[index].name;
            tags.add(forecast_tag(is_on ? tr("%1: on", name) : tr("%1: over", name), switch_colour(index)));
        }
    }
    const auto ending = ending_after(fight, fight_progress, forecast.action);
    if (const auto& phase = fight.phase(after.stamina);
        ending == Ending::none && &phase != &fight.phase(before.stamina)) {
        tags.add(forecast_tag(phase.name.empty() ? tr("It changes!") : phase.name, sought_colour));
    }
    tags.add(ending_tag(tr, ending));
    return column(std::move(tags).gap(3)).id("forecast").align(Align::centre);
}

} // namespace creel
