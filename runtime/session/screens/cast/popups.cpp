#include "runtime/session/screens/cast/popups.h"

#include "content/model/kinds/tile.h"
#include "content/model/name_of.h"
#include "runtime/scene/art/water_colour.h"
#include "runtime/words/quantity_words.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace creel {

void Popups::react(const Context& context, const Event& event) {
    react_in_dive(context, event);
    if (const auto* fight_progress = context.game.fight_progress()) {
        react_in_fight(context, event, *fight_progress);
    }
    if (const auto* duel_progress = context.game.duel_progress()) {
        react_in_duel(context, event, *duel_progress);
    }
}

void Popups::advance(double seconds) {
    for (auto& popup : shown_) {
        popup.age += static_cast<float>(seconds) / (popup.is_grand ? 1.08F : 0.76F);
    }
    std::erase_if(shown_, [](const Popup& popup) { return popup.age >= 1; });
}

Element Popups::build(const Context& context) const {
    auto all = stack().id("popups");
    for (const auto& popup : shown_) {
        const auto place = popup.place / context.zoom;
        const auto across = std::clamp((place.x + popup.shift.x) / context.size.x, 0.F, 1.F);
        const auto down =
            std::max(90.F, place.y - 46) + popup.shift.y - (context.is_still() ? 0 : 30 * popup.age);
        // Hung as far along itself as it is across the window, so that it never leaves that.
        all.add(text(popup.words, popup.is_grand ? 24 : 17)
                    .id("popup" + std::to_string(popup.number))
                    .bold()
                    .colour(popup.colour)
                    .outline(theme::outline)
                    .opacity(1 - std::pow(popup.age, 4.F))
                    .at({across, 0}, {0, down}));
    }
    return all;
}

void Popups::react_in_dive(const Context& context, const Event& event) {
    const auto& tr = context.tr;
    const auto& run = *context.game.run();
    const auto& dive = run.cast().dive;
    const auto place = context.scene.dive().camera().to_screen(feet(event.x), feet(event.depth));
    if (event.type == Event::Type::hooked) {
        const auto candidate = dive.swimmers[static_cast<std::size_t>(event.fish)].candidate;
        const auto& record = *run.plan().column.candidates[candidate].record;
        const auto& fish = record.as<Fish>();
        const bool is_new = context.game.is_in_career() &&
                            !context.game.career_play().career().journal.contains(record.id()) &&
                            std::ranges::count(hooked_fish(run.cast()), candidate, &Catch::candidate) <= 1;
        pop(is_new        ? tr("New: %1", fish.name)
            : fish.mythic ? Translation::fill("★ %1 +%2", fish.name, fish.points)
                          : '+' + points_text(tr, fish.points),
            gold, place, fish.mythic);
    } else if (event.type == Event::Type::collision && event.value != 0) {
        pop(event.fish == Event::no_fish ? tr("Rocks!") : tr("Stunned!"), theme::hurt, place);
    } else if (event.type == Event::Type::near_miss && dive.phase == DivePhase::descend) {
        pop(tr("Close!"), theme::near_miss, place);
    }
}

void Popups::react_in_fight(const Context& context, const Event& event, const FightProgress& fight_progress) {
    const auto& tr = context.tr;
    const auto place =
        context.scene.board().to_screen({static_cast<int>(event.x), static_cast<int>(event.depth)});
    if (event.type == Event::Type::fight) {
        pop_above(tr("Fish on!"), gold, place, true);
    } else if (event.type == Event::Type::beat && event.value != 0) {
        pop_above((event.value < 0 ? "−" : "+") + std::to_string(std::abs(event.value)),
                  event.value < 0 ? white : sought_colour, place);
    } else if (event.type == Event::Type::snag) {
        pop_above(tr("Snag!"), theme::hurt, place);
    } else if (event.type == Event::Type::shrug) {
        pop_above(tr("Immune!"), theme::hurt, place);
    } else if (const auto ending = static_cast<Ending>(event.value);
               event.type == Event::Type::ending && ending == Ending::landed) {
        pop_above(fight_progress.perfect ? tr("Perfect!") : tr("Landed!"), gold, place, true);
    } else if (event.type == Event::Type::ending) {
        pop_above(ending == Ending::snagged ? tr("The line snaps!") : tr("It escapes!"), theme::hurt, place,
                  true);
    } else if (fight_progress.part == FightProgress::Part::beats) {
        react_to_change(context, event, place);
    }
}

void Popups::react_to_change(const Context& context, const Event& event, Vec2 place) {
    const auto& tr = context.tr;
    const auto& fight = current_fight(context.game.run()->plan(), context.game.run()->cast());
    const auto index = static_cast<std::size_t>(event.value);
    if (event.type == Event::Type::temper) {
        const auto& name = fight.phases.at(index).name;
        pop_above(name.empty() ? tr("It changes!") : name, sought_colour, place, true);
    } else if (event.type == Event::Type::switch_on) {
        pop_above(fight.switches.at(index).name, switch_colour(index), place, true);
    } else if (event.type == Event::Type::switch_off) {
        pop_above(tr("%1: over", fight.switches.at(index).name), switch_colour(index), place);
    } else if (event.type == Event::Type::wear) {
        pop_above(tr("%1 gives way",
                     name_of(context.game.content(), Tile::kind(), fight.board->grounds.at(index).tile)),
                  theme::hint, place);
    }
}

void Popups::react_in_duel(const Context& context, const Event& event, const DuelProgress& duel_progress) {
    const auto& tr = context.tr;
    const auto& lake = context.scene.lake();
    if (event.type == Event::Type::duel_event) {
        const auto& duel_event = duel_progress.duel_events.at(static_cast<std::size_t>(event.value));
        const auto victim =
            duel_event.type == DuelEvent::Type::attack ? other(duel_event.side) : duel_event.side;
        if (duel_event.damage > 0) {
            pop(Translation::fill("−%1", duel_event.damage), victim == Side::fish ? gold : theme::hurt,
                lake.to_screen(victim), duel_event.hit == Hit::critical);
        } else if (duel_event.type == DuelEvent::Type::attack && duel_event.hit == Hit::miss) {
            pop(tr("Miss"), theme::near_miss, lake.to_screen(victim));
        }
    } else if (event.type == Event::Type::duel_ending && duel_progress.ending == Ending::landed) {
        pop(duel_progress.is_unhurt ? tr("Perfect!") : tr("Victory!"), gold, lake.to_screen(Side::fish),
            true);
    }
}

void Popups::pop(std::string words, Colour colour, Vec2 place, bool is_grand) {
    // The hook stays at one height on screen, so words in quick succession take turns at three places.
    constexpr std::array shifts{Vec2(-34, 0), Vec2(0, 20), Vec2(34, 0)};
    ++made_;
    shown_.push_back({std::move(words), colour, place, is_grand, made_,
                      shifts.at(static_cast<std::size_t>(made_) % shifts.size())});
}

void Popups::pop_above(std::string words, Colour colour, Vec2 place, bool is_grand) {
    const bool follows = !shown_.empty() && shown_.back().age == 0;
    const Vec2 shift(0, follows ? shown_.back().shift.y - (is_grand ? 28.F : 21.F) : 10);
    shown_.push_back({std::move(words), colour, place, is_grand, ++made_, shift});
}

} // namespace creel
