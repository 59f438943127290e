#include "runtime/session/screens/cast/switch_cards.h"

#include "content/model/kinds/tile.h"
#include "content/model/name_of.h"

#include <algorithm>

namespace creel {
namespace {

std::string beats_left_words(const Translation& tr, const std::string& name, bool is_on, int left) {
    return is_on ? tr("%1: %2 more (beat|beats)", name, left) : tr("%1 in %2 (beat|beats)", name, left);
}

std::string countdown_words(const Context& context, const FightSetup& fight, const SwitchStates& switches,
                            std::size_t index) {
    const auto& tr = context.tr;
    const auto& name = fight.switches[index].name;
    const auto& trigger = trigger_of(fight, switches, index);
    const bool is_on = switches.is_on(index);
    const auto left = trigger.count - switches.counts.at(index);
    if (trigger.count == 0 || (trigger.event == Trigger::Event::tile && trigger.ground == Ground::nowhere)) {
        return name;
    }
    std::string words;
    switch (trigger.event) {
    case Trigger::Event::beat:
        return beats_left_words(tr, name, is_on, left);
    case Trigger::Event::tile: {
        const auto tile = name_of(context.game.content(), Tile::kind(),
                                  fight.board->grounds[static_cast<std::size_t>(trigger.ground)].tile);
        words = is_on ? tr("%1: until it reaches %2", name, tile) : tr("%1: when it reaches %2", name, tile);
        break;
    }
    case Trigger::Event::ram:
        words = is_on ? tr("%1: until it rams something", name) : tr("%1: when it rams something", name);
        break;
    case Trigger::Event::yank:
        words = is_on ? tr("%1: until you yank", name) : tr("%1: when you yank", name);
        break;
    }
    return left > 1 ? tr("%1 (%2 times)", words, left) : words;
}

Element status_card(Element heading, const std::string& line, Rgba edge) {
    return column(std::move(heading), text(one_line(line), 10).colour(theme::trait).lines(4))
        .fill({theme::night, 0xd8}, 7)
        .border(edge)
        .padding(6, 3)
        .gap(1);
}

Element switch_card(const Context& context, const FightSetup& fight, const SwitchStates& switches,
                    std::size_t index) {
    const bool is_on = switches.is_on(index);
    const auto colour = switch_colour(index);
    auto lamp = row(text(is_on ? context.tr("On") : context.tr("Off"), 9)
                        .bold()
                        .colour(is_on ? theme::night : colour)
                        .shrink(false))
                    .justify(Align::centre)
                    .at_least(26, 14)
                    .padding(3, 0)
                    .fill(is_on ? Rgba(colour) : Rgba(), 7)
                    .border(colour);
    return status_card(
               row(std::move(lamp),
                   text(countdown_words(context, fight, switches, index), 11).bold(is_on).lines(3).grow())
                   .gap(5),
               is_on ? fight.switches[index].text : "", is_on ? Rgba(colour) : Rgba())
        .id("switch_" + fight.switches[index].id);
}

} // namespace

Element switch_cards(const Context& context, const FightSetup& fight, const FightState& state) {
    const auto& phase = fight.phase(std::max(1, state.stamina));
    auto cards = column().id("switches").gap(2);
    for (std::size_t index = 0; index < fight.switches.size(); ++index) {
        cards.add(switch_card(context, fight, state.switches, index));
    }
    cards.add(when(!phase.name.empty() || !phase.text.empty(),
                   status_card(text(phase.name, 11).bold().lines(2), phase.text, sought_colour).id("phase")));
    return cards;
}

float switch_cards_height(const FightSetup& fight) {
    const auto height_of = [](const auto& told) {
        return (told.name.empty() ? 0.F : 23.F) + (told.text.empty() ? 0.F : 14.F);
    };
    float height = 0;
    for (const auto& phase : fight.phases) {
        height = std::max(height, height_of(phase));
    }
    for (const auto& own : fight.switches) {
        height += height_of(own);
    }
    return height;
}

} // namespace creel
