#include "content/model/kinds/boss.h"
#include "runtime/analysis/dice_odds.h"
#include "runtime/core/fortune.h"
#include "runtime/view/effect_words.h"
#include "runtime/view/fish_images.h"
#include "runtime/view/journey/career_words.h"
#include "runtime/view/journey/rows.h"
#include "runtime/view/text.h"

namespace creel {
namespace {

using Type = CareerInput::Type;

struct PlaceWords {
    Q_DECLARE_TR_FUNCTIONS(PlaceRows)
};

void add_greeting(RowList& list) {
    const auto& place = list.standing.place();
    const auto& [name, lines] = place.host;
    if (lines.empty()) {
        if (!place.description.empty() && place.spots.empty()) {
            list.add({.detail = to_qt(place.description)});
        }
        return;
    }
    const auto favour = count_in(list.career().favour, list.career().place);
    list.add({.title = to_qt(name),
              .note = favour > 0 ? PlaceWords::tr("Favour %1").arg(favour) : QString(),
              .detail = PlaceWords::tr("“%1”").arg(
                  to_qt(lines[std::min(lines.size() - 1, static_cast<std::size_t>(favour))]))});
}

/// Where the carried rod is of no use, the best of those that would be.
void add_better_rod(RowList& list, const Spot& spot) {
    const auto suits = [&spot](const RecordPtr& rod) { return rod->as<Gear>().is_rod_for(spot.landing); };
    const auto& owned = list.career().fortune.owned;
    auto rods = list.records(Gear::kind(), {owned.begin(), owned.end()});
    std::erase_if(rods, [&](const RecordPtr& rod) {
        return !suits(rod) || refusal(list.standing, {Type::equip, rod->id()});
    });
    if (rods.empty() || std::ranges::any_of(list.standing.carried(GearSlot::rod), suits)) {
        return;
    }
    const auto best = std::ranges::max(
        rods, {}, [&list](const RecordPtr& rod) { return lineage(list.content(), rod).size(); });
    list.add({.id = "carry:" + to_qt(best->id()),
              .title = to_qt(best->name()),
              .detail = PlaceWords::tr("It suits this water better than the rod in your hand."),
              .verb = PlaceWords::tr("Carry")},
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
              .title = cap == sizes.end() ? PlaceWords::tr("Pull as hard as you can")
                                          : PlaceWords::tr("Pull up to %1").arg(to_qt(cap->title())),
              .detail = cap == sizes.end() ? PlaceWords::tr("Anything may answer.")
                                           : PlaceWords::tr("Nothing over rank %1 answers.")
                                                 .arg(localised(cap->ranks.value_or(Range{}).max)),
              .verb = PlaceWords::tr("Change")},
             {Type::cap_size, next == sizes.end() ? std::string() : next->id});
}

void add_boss(RowList& list, const Record& record) {
    const auto& boss = record.as<Boss>();
    const auto fish = list.content().find(Fish::kind(), boss.fish);
    const auto tries = count_in(list.career().fortune.baits, boss.bait);
    const bool is_caught = list.career().bosses.contains(record.id());
    if (!fish || is_caught) {
        return;
    }
    QStringList missing;
    for (const auto& piece : list.records(Gear::kind(), boss.loadout)) {
        const auto descends = [&](const RecordPtr& carried) {
            return std::ranges::count(lineage(list.content(), carried), piece) > 0;
        };
        if (std::ranges::none_of(list.standing.carried(piece->as<Gear>().slot), descends)) {
            missing << to_qt(piece->name());
        }
    }
    QStringList detail{to_qt(boss.description)};
    if (!missing.isEmpty()) {
        detail << PlaceWords::tr("You may want: %1.").arg(missing.join(", "));
    }
    if (count_in(list.career().boss_losses, record.id()) > 1 && !boss.hint.empty()) {
        detail << PlaceWords::tr("Hint: %1").arg(to_qt(boss.hint));
    }
    list.add(
        {.id = "boss:" + to_qt(record.id()),
         .title = "★ " + to_qt(boss.name),
         .note = tries > 0 ? PlaceWords::tr("Tries: %1").arg(tries) : QString(),
         .detail = detail.join(' '),
         .image = FishImages::url(fish->as<Fish>().look),
         .verb = PlaceWords::tr("Fight"),
         .act = [&journey = list.journey, spot = boss.spot, bait = boss.bait] { journey.fish(spot, bait); },
         .reason = tries > 0 ? QString()
                             : PlaceWords::tr("It takes only %1.")
                                   .arg(name_of(list.content(), Bait::kind(), boss.bait))});
}

void add_spots(RowList& list) {
    for (const auto& record : list.records(Spot::kind(), list.standing.place().spots)) {
        const auto& spot = record->as<Spot>();
        list.add({.id = "fish:" + to_qt(record->id()),
                  .title = to_qt(spot.name),
                  .note = spot.tier > list.career().tier ? PlaceWords::tr("Tier %1: hard").arg(spot.tier)
                                                         : QString(),
                  .detail = to_qt(spot.description),
                  .verb = PlaceWords::tr("Fish"),
                  .act = [&journey = list.journey, id = record->id()] { journey.fish(id); }});
        add_better_rod(list, spot);
        add_pull(list, spot);
        for (const auto& boss : bosses_at(list.content(), record->id())) {
            add_boss(list, *boss);
        }
    }
}

void add_services(RowList& list) {
    const auto& place = list.standing.place();
    const auto& fortune = list.career().fortune;
    if (!refusal(list.standing, {Type::sell})) {
        list.add({.id = "sell",
                  .title = PlaceWords::tr("Your catch"),
                  .note = PlaceWords::tr("Worth %L1").arg(worth_of(fortune.catches)),
                  .detail = PlaceWords::tr("%1 fish").arg(fortune.catches.size()),
                  .verb = PlaceWords::tr("Sell")},
                 {Type::sell});
    }
    if (!place.sells.gear.empty() || !place.sells.baits.empty()) {
        const auto affordable = std::ranges::count_if(place.sells.gear, [&list](const std::string& id) {
            return !refusal(list.standing, {Type::buy_gear, id});
        });
        list.add({.id = "shop",
                  .title = PlaceWords::tr("Shop"),
                  .detail = affordable > 0
                                ? PlaceWords::tr("Pieces of gear that you can buy now: %1").arg(affordable)
                                : PlaceWords::tr("Gear and bait"),
                  .verb = PlaceWords::tr("Browse"),
                  .act = [turn_to = list.turn_to] { turn_to(SheetPage::shop); }});
    }
}

void add_comforts(RowList& list) {
    const auto& place = list.standing.place();
    const auto& rules = list.standing.rules().career;
    if (place.trains) {
        list.add(
            {.id = "train",
             .title =
                 PlaceWords::tr("Skill %1 of %2").arg(list.career().skill).arg(list.standing.skill_cap()),
             .note = translated(cost_words({.quest_points = rules.skill_cost})),
             .detail = PlaceWords::tr("Each level adds: %1")
                           .arg(effect_words(list.content(), rules.skill_effects).join(" · ")),
             .verb = PlaceWords::tr("Train")},
            {Type::train});
    }
    if (place.bed) {
        list.add({.id = "sleep",
                  .title = PlaceWords::tr("Bed"),
                  .detail = list.standing.is_night()
                                ? PlaceWords::tr("Heal, and wake at dawn.")
                                : PlaceWords::tr("Heal, and wake at dusk, when other fish bite."),
                  .verb = PlaceWords::tr("Sleep")},
                 {Type::sleep});
    }
}

void add_shore(RowList& list) {
    const auto& place = list.standing.place();
    const auto tackle = Tackle::of(list.content(), list.standing.angler());
    list.heading(PlaceWords::tr("Look for bait"));
    for (const auto& zone : list.records(BaitTable::kind(), place.bait_tables)) {
        list.add(
            {.id = "search:" + to_qt(zone->id()),
             .title = to_qt(zone->name()),
             .note = PlaceWords::tr("%1 to find")
                         .arg(percent(odds_of_search(Search::of(zone->as<BaitTable>(), tackle)).success)),
             .detail = to_qt(zone->common().description),
             .verb = PlaceWords::tr("Search")},
            {Type::search, zone->id()});
    }
    list.heading(PlaceWords::tr("Rivals"));
    for (const auto& record : list.records(Rival::kind(), place.rivals)) {
        const auto& rival = record->as<Rival>();
        const auto odds = odds_of_match(Tournament::of(list.standing.rules().dice, rival, tackle));
        list.add({.id = "match:" + to_qt(record->id()),
                  .title = to_qt(rival.name),
                  .note = PlaceWords::tr("Stake %L1").arg(rival.stake),
                  .detail = to_qt(rival.description) + ' ' +
                            PlaceWords::tr("You win %1 of matches, for %2.")
                                .arg(percent(odds.win), reward_words(list.content(), rival.winnings())),
                  .verb = PlaceWords::tr("Match"),
                  .is_marked = list.career().rival_wins.contains(record->id())},
                 {Type::challenge, record->id()});
    }
}

} // namespace

void add_place_rows(RowList& list) {
    const auto quests = list.records(Quest::kind(), list.standing.place().quests);
    const auto is_waiting = [&list](const Record& quest) {
        return !refusal(list.standing, {Type::accept, quest.id()}) ||
               !refusal(list.standing, {Type::hand_in, quest.id()});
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
    list.heading(PlaceWords::tr("Under way"));
    for (const auto& quest : quests) {
        if (!is_waiting(*quest) && list.career().quests.contains(quest->id())) {
            add_quest_row(list, *quest);
        }
    }
    list.heading(PlaceWords::tr("Rest and training"));
    add_comforts(list);
    add_shore(list);
    list.heading(PlaceWords::tr("Roads"));
    const Atlas atlas(list.content());
    for (const auto& place : atlas.neighbours(list.career().place)) {
        list.add({.id = "go:" + to_qt(place->id()),
                  .title = to_qt(place->name()),
                  .detail = to_qt(place->common().description),
                  .verb = PlaceWords::tr("Go")},
                 {Type::travel, place->id()});
    }
}

} // namespace creel
