#include "content/model/kinds/boss.h"
#include "content/model/name_of.h"
#include "runtime/analysis/odds/dice_odds.h"
#include "runtime/session/screens/career/gear_facts.h"
#include "runtime/session/screens/career/story.h"
#include "runtime/words/career_words.h"

#include <algorithm>

namespace creel {
namespace {

using Type = CareerInput::Type;

/// Those that a pull can be capped at.
std::vector<Size> gentler_sizes(const RowList& list, const Spot& spot) {
    auto sizes =
        spot.hooking == Hooking::dice ? spot_rules(list.content(), spot).dice.sizes : std::vector<Size>();
    std::erase_if(sizes, [](const Size& size) { return !size.ranks; });
    sizes.resize(std::max<std::size_t>(sizes.size(), 1) - 1);
    return sizes;
}

void add_pull(RowList& list, const Spot& spot) {
    const auto sizes = gentler_sizes(list, spot);
    if (sizes.empty()) {
        return;
    }
    const auto cap = std::ranges::find(sizes, list.career().size_cap, &Size::id);
    const auto next = cap == sizes.end() ? sizes.begin() : cap + 1;
    list.add({.id = "pull",
              .title = cap == sizes.end() ? list.tr("Pull as hard as you can")
                                          : list.tr("Pull up to %1", cap->title()),
              .detail = cap == sizes.end()
                            ? list.tr("Anything may answer, and some of it can beat you.")
                            : list.tr("Nothing larger answers. Pull harder as your level rises."),
              .image = list.context.pictures.of(Emblem::tackle),
              .verb = list.tr("Change")},
             {Type::cap_size, next == sizes.end() ? std::string() : next->id});
}

/// What helps against a boss gives its puzzle away, so it is told only after some losses.
std::vector<Fact> boss_hints(const RowList& list, const Record& record) {
    const auto& boss = record.as<Boss>();
    if (count_in(list.career().boss_losses, record.id()) < 2) {
        return {};
    }
    Texts missing;
    for (const auto& piece : list.records(Gear::kind(), boss.loadout)) {
        const auto descends = [&](const RecordPtr& carried) {
            return std::ranges::count(lineage(list.content(), carried), piece) > 0;
        };
        if (std::ranges::none_of(list.status.carried(piece->as<Gear>().slot), descends)) {
            missing.push_back(piece->name());
        }
    }
    return {{boss.hint.empty() ? "" : list.tr("Hint: %1", boss.hint)},
            {missing.empty() ? "" : list.tr("You may want: %1.", joined(missing, ", "))}};
}

void add_greeting(RowList& list) {
    const auto& place = list.status.place();
    const auto& lines = place.host.lines;
    const auto favour = count_in(list.career().favour, list.career().place);
    const bool talks = has_dialogue(list.status);
    list.add(
        {.id = talks ? "talk" : "",
         .title = list.title,
         .note = favour > 0 ? list.tr("Favour %1", favour) : std::string(),
         .detail = lines.empty()
                       ? place.description
                       : list.tr("“%1”", lines[std::min(lines.size() - 1, static_cast<std::size_t>(favour))]),
         .image = list.picture_of(*list.content().find(Place::kind(), list.career().place)),
         .verb = talks ? list.tr("Talk") : "",
         .act = talks ? Element::Action([context = list.context] { talk_to_host(context); }) : nullptr});
}

} // namespace

bool offers_pull(const RowList& list, const Spot& spot) {
    return !gentler_sizes(list, spot).empty();
}

void add_water_rows(RowList& list) {
    list.title = list.tr("The water");
    for (const auto& record : list.records(Spot::kind(), list.status.place().spots)) {
        const auto& spot = record->as<Spot>();
        list.add(
            {.id = "fish:" + record->id(),
             .title = spot.name,
             .note = spot.tier > list.career().tier ? list.tr("Tier %1: hard", spot.tier) : std::string(),
             .detail = spot.description,
             .image = list.context.pictures.of(Emblem::water),
             .verb = spot.hooking == Hooking::dive ? list.tr("Dive") : list.tr("Fish"),
             .act = [&play = list.play, id = record->id()] { play.fish(id); }});
        add_pull(list, spot);
    }
}

void add_boss_rows(RowList& list) {
    list.title = list.tr("Something large");
    for (const auto& record : list.play.bosses_here()) {
        const auto& boss = record->as<Boss>();
        const auto tries = count_in(list.career().inventory.baits, boss.bait);
        const bool has_met = list.career().boss_losses.contains(record->id());
        list.add({.id = "boss:" + record->id(),
                  .title = "★ " + boss.name,
                  .note = tries > 0 ? list.tr("Tries: %1", tries) : std::string(),
                  .detail = boss.description,
                  .facts = boss_hints(list, *record),
                  .image = list.context.pictures.of(
                      list.content().find(Fish::kind(), boss.fish)->as<Fish>().look,
                      has_met ? Pictures::FishStyle::small : Pictures::FishStyle::silhouette),
                  .verb = list.tr("Fight"),
                  .act = [&play = list.play, spot = boss.spot, bait = boss.bait] { play.fish(spot, bait); },
                  .reason = tries > 0 ? std::string()
                                      : list.tr("It takes only %1. Try quests, and look for bait.",
                                                name_of(list.content(), Bait::kind(), boss.bait))});
    }
}

void add_host_rows(RowList& list) {
    const auto& place = list.status.place();
    const auto& rules = list.status.rules().career;
    list.title = place.host.name.empty() ? place.name : place.host.name;
    // Quests come first, since they are what Enter should take.
    for (const auto& quest : list.records(Quest::kind(), place.quests)) {
        if (list.career().quests.contains(quest->id()) ||
            !refusal(list.status, {Type::accept, quest->id()})) {
            add_quest_row(list, *quest);
        }
    }
    add_greeting(list);
    if (place.trains) {
        list.add({.id = "train",
                  .title = list.tr("Skill %1 of %2", list.career().skill, list.status.skill_cap()),
                  .note = list.tr(cost_words(list.content(), {.quest_points = rules.skill_cost})),
                  .facts = effect_facts(list, rules.skill_effects),
                  .image = list.context.pictures.of(Emblem::skill),
                  .verb = list.tr("Train")},
                 {Type::train});
    }
}

void add_bed_rows(RowList& list) {
    list.title = list.tr("Bed");
    list.add({.id = "sleep",
              .title = list.status.is_night() ? list.tr("Sleep until dawn") : list.tr("Sleep until dusk"),
              .detail = list.tr("You wake healed. Other fish bite by night than by day."),
              .image = list.context.pictures.of(Emblem::bed),
              .verb = list.tr("Sleep")},
             {Type::sleep});
}

void add_bait_rows(RowList& list) {
    const auto tackle = Tackle::of(list.content(), list.status.angler());
    list.title = list.tr("Look for bait");
    for (const auto& zone : list.records(BaitTable::kind(), list.status.place().bait_tables)) {
        list.add({.id = "search:" + zone->id(),
                  .title = zone->name(),
                  .note = list.tr(
                      "%1 to find",
                      list.tr.percent(odds_of_search(Search::of(zone->as<BaitTable>(), tackle)).success)),
                  .detail = zone->common().description,
                  .verb = list.tr("Search")},
                 {Type::search, zone->id()});
    }
}

void add_rival_rows(RowList& list) {
    const auto tackle = Tackle::of(list.content(), list.status.angler());
    list.title = list.tr("Rivals");
    for (const auto& record : list.records(Rival::kind(), list.status.place().rivals)) {
        const auto& rival = record->as<Rival>();
        const auto odds = odds_of_match(Tournament::of(list.status.rules().dice, rival, tackle));
        const bool was_beaten = list.career().rival_wins.contains(record->id());
        list.add({.id = "match:" + record->id(),
                  .title = rival.name,
                  .note = list.tr("Stake %1", list.tr.grouped(rival.stake)),
                  .detail = rival.description,
                  .facts = {{list.tr("You win %1 of matches, for %2.", list.tr.percent(odds.win),
                                     reward_words(list.tr, list.content(), rival.winnings(was_beaten)))}},
                  .image = list.picture_of(*record),
                  .verb = list.tr("Match"),
                  .is_marked = was_beaten},
                 {Type::challenge, record->id()});
    }
}

} // namespace creel
