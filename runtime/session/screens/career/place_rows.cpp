#include "content/model/kinds/boss.h"
#include "content/model/name_of.h"
#include "runtime/analysis/odds/dice_odds.h"
#include "runtime/core/inventory.h"
#include "runtime/session/screens/career/rows.h"
#include "runtime/words/career_words.h"
#include "runtime/words/effect_words.h"

namespace creel {
namespace {

using Type = CareerInput::Type;

void add_greeting(RowList& list) {
    const auto& place = list.status.place();
    const auto& [name, lines] = place.host;
    if (lines.empty()) {
        if (!place.description.empty() && place.spots.empty()) {
            list.add({.detail = place.description});
        }
        return;
    }
    const auto favour = count_in(list.career().favour, list.career().place);
    list.add(
        {.title = name,
         .note = favour > 0 ? list.tr("Favour %1", favour) : std::string(),
         .detail = list.tr("“%1”", lines[std::min(lines.size() - 1, static_cast<std::size_t>(favour))])});
}

/// Where the carried rod is of no use, the best of those that would be.
void add_better_rod(RowList& list, const Spot& spot) {
    const auto suits = [&spot](const RecordPtr& rod) { return rod->as<Gear>().is_rod_for(spot.landing); };
    const auto& owned = list.career().inventory.owned;
    auto rods = list.records(Gear::kind(), {owned.begin(), owned.end()});
    std::erase_if(rods, [&](const RecordPtr& rod) {
        return !suits(rod) || refusal(list.status, {Type::equip, rod->id()});
    });
    if (rods.empty() || std::ranges::any_of(list.status.carried(GearSlot::rod), suits)) {
        return;
    }
    const auto best = std::ranges::max(
        rods, {}, [&list](const RecordPtr& rod) { return lineage(list.content(), rod).size(); });
    list.add({.id = "carry:" + best->id(),
              .title = best->name(),
              .detail = list.tr("It suits this water better than the rod in your hand."),
              .verb = list.tr("Carry")},
             {Type::equip, best->id()});
}

void add_pull(RowList& list, const Spot& spot) {
    auto sizes = spot_rules(list.content(), spot).dice.sizes;
    std::erase_if(sizes, [](const Size& size) { return !size.ranks; });
    if (spot.hooking != Hooking::dice || sizes.size() < 2) {
        return;
    }
    sizes.pop_back();
    const auto cap = std::ranges::find(sizes, list.career().size_cap, &Size::id);
    const auto next = cap == sizes.end() ? sizes.begin() : cap + 1;
    list.add({.id = "pull",
              .title = cap == sizes.end() ? list.tr("Pull as hard as you can")
                                          : list.tr("Pull up to %1", cap->title()),
              .detail = cap == sizes.end() ? list.tr("Anything may answer.")
                                           : list.tr("Nothing over rank %1 answers.",
                                                     list.tr.number(cap->ranks.value_or(Range{}).max)),
              .verb = list.tr("Change")},
             {Type::cap_size, next == sizes.end() ? std::string() : next->id});
}

void add_boss(RowList& list, const Record& record) {
    const auto& boss = record.as<Boss>();
    const auto fish = list.content().find(Fish::kind(), boss.fish);
    const auto tries = count_in(list.career().inventory.baits, boss.bait);
    const bool is_caught = list.career().bosses.contains(record.id());
    if (!fish || is_caught) {
        return;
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
    Texts detail{boss.description};
    if (!missing.empty()) {
        detail.push_back(list.tr("You may want: %1.", joined(missing, ", ")));
    }
    if (count_in(list.career().boss_losses, record.id()) > 1 && !boss.hint.empty()) {
        detail.push_back(list.tr("Hint: %1", boss.hint));
    }
    list.add({.id = "boss:" + record.id(),
              .title = "★ " + boss.name,
              .note = tries > 0 ? list.tr("Tries: %1", tries) : std::string(),
              .detail = joined(detail, " "),
              .image = list.context.pictures.of(fish->as<Fish>().look),
              .verb = list.tr("Fight"),
              .act = [&play = list.play, spot = boss.spot, bait = boss.bait] { play.fish(spot, bait); },
              .reason = tries > 0 ? std::string()
                                  : list.tr("It takes only %1.",
                                            name_of(list.content(), Bait::kind(), boss.bait))});
}

void add_spots(RowList& list) {
    for (const auto& record : list.records(Spot::kind(), list.status.place().spots)) {
        const auto& spot = record->as<Spot>();
        list.add(
            {.id = "fish:" + record->id(),
             .title = spot.name,
             .note = spot.tier > list.career().tier ? list.tr("Tier %1: hard", spot.tier) : std::string(),
             .detail = spot.description,
             .verb = list.tr("Fish"),
             .act = [&play = list.play, id = record->id()] { play.fish(id); }});
        add_better_rod(list, spot);
        add_pull(list, spot);
        for (const auto& boss : bosses_at(list.content(), record->id())) {
            add_boss(list, *boss);
        }
    }
}

void add_services(RowList& list) {
    const auto& place = list.status.place();
    const auto& inventory = list.career().inventory;
    if (!refusal(list.status, {Type::sell})) {
        list.add({.id = "sell",
                  .title = list.tr("Your catch"),
                  .note = list.tr("Worth %1", list.tr.grouped(worth_of(inventory.catches))),
                  .detail = list.tr("%1 fish", inventory.catches.size()),
                  .verb = list.tr("Sell")},
                 {Type::sell});
    }
    if (!place.sells.gear.empty() || !place.sells.baits.empty()) {
        const auto affordable = std::ranges::count_if(place.sells.gear, [&list](const std::string& id) {
            return !refusal(list.status, {Type::buy_gear, id});
        });
        list.add({.id = "shop",
                  .title = list.tr("Shop"),
                  .detail = affordable > 0 ? list.tr("Pieces of gear that you can buy now: %1", affordable)
                                           : list.tr("Gear and bait"),
                  .verb = list.tr("Browse"),
                  .act = [turn_to = list.turn_to] { turn_to(MenuPage::shop); }});
    }
}

void add_comforts(RowList& list) {
    const auto& place = list.status.place();
    const auto& rules = list.status.rules().career;
    if (place.trains) {
        list.add(
            {.id = "train",
             .title = list.tr("Skill %1 of %2", list.career().skill, list.status.skill_cap()),
             .note = list.tr(cost_words(list.content(), {.quest_points = rules.skill_cost})),
             .detail = list.tr("Each level adds: %1",
                               joined(effect_words(list.tr, list.content(), rules.skill_effects), " · ")),
             .verb = list.tr("Train")},
            {Type::train});
    }
    if (place.bed) {
        list.add({.id = "sleep",
                  .title = list.tr("Bed"),
                  .detail = list.status.is_night() ? list.tr("Heal, and wake at dawn.")
                                                   : list.tr("Heal, and wake at dusk, when other fish bite."),
                  .verb = list.tr("Sleep")},
                 {Type::sleep});
    }
}

void add_shore(RowList& list) {
    const auto& place = list.status.place();
    const auto tackle = Tackle::of(list.content(), list.status.angler());
    list.heading(list.tr("Look for bait"));
    for (const auto& zone : list.records(BaitTable::kind(), place.bait_tables)) {
        list.add({.id = "search:" + zone->id(),
                  .title = zone->name(),
                  .note = list.tr(
                      "%1 to find",
                      list.tr.percent(odds_of_search(Search::of(zone->as<BaitTable>(), tackle)).success)),
                  .detail = zone->common().description,
                  .verb = list.tr("Search")},
                 {Type::search, zone->id()});
    }
    list.heading(list.tr("Rivals"));
    for (const auto& record : list.records(Rival::kind(), place.rivals)) {
        const auto& rival = record->as<Rival>();
        const auto odds = odds_of_match(Tournament::of(list.status.rules().dice, rival, tackle));
        list.add({.id = "match:" + record->id(),
                  .title = rival.name,
                  .note = list.tr("Stake %1", list.tr.grouped(rival.stake)),
                  .detail = joined(
                      {rival.description, list.tr("You win %1 of matches, for %2.", list.tr.percent(odds.win),
                                                  reward_words(list.tr, list.content(), rival.winnings()))},
                      " "),
                  .verb = list.tr("Match"),
                  .is_marked = list.career().rival_wins.contains(record->id())},
                 {Type::challenge, record->id()});
    }
}

} // namespace

void add_place_rows(RowList& list) {
    const auto quests = list.records(Quest::kind(), list.status.place().quests);
    const auto is_waiting = [&list](const Record& quest) {
        return !refusal(list.status, {Type::accept, quest.id()}) ||
               !refusal(list.status, {Type::hand_in, quest.id()});
    };
    add_greeting(list);
    // Before the water, since catches count only from accepting.
    for (const auto& quest : quests) {
        if (is_waiting(*quest)) {
            add_quest_row(list, *quest);
        }
    }
    add_spots(list);
    add_services(list);
    list.heading(list.tr("Under way"));
    for (const auto& quest : quests) {
        if (!is_waiting(*quest) && list.career().quests.contains(quest->id())) {
            add_quest_row(list, *quest);
        }
    }
    list.heading(list.tr("Rest and training"));
    add_comforts(list);
    add_shore(list);
    list.heading(list.tr("Roads"));
    const RoadMap road_map(list.content());
    for (const auto& place : road_map.neighbours(list.career().place)) {
        list.add({.id = "go:" + place->id(),
                  .title = place->name(),
                  .detail = place->common().description,
                  .verb = list.tr("Go")},
                 {Type::travel, place->id()});
    }
}

} // namespace creel
