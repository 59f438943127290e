#include "content/model/kinds/boss.h"
#include "content/model/name_of.h"
#include "runtime/session/screens/career/rows.h"
#include "runtime/words/career_words.h"

#include <algorithm>

namespace creel {
namespace {

using Type = CareerInput::Type;
using Suggestion = std::optional<MenuRow>;

// Each gives none when it has nothing to say.

Suggestion opening(const RowList& list, MenuPage page, std::string words, std::string verb) {
    return MenuRow{.detail = std::move(words), .verb = std::move(verb), .act = list.turning_to(page)};
}

/// To the nearest other place of which this holds. `words` is given its name.
Suggestion going(const RowList& list, const std::function<bool(const Place&)>& suits,
                 const std::string& words) {
    RecordPtr nearest;
    std::size_t least = 0;
    for (const auto& place : list.content().records(Place::kind())) {
        const auto roads = suits(place->as<Place>()) ? list.status.route_to(place->id()).size() : 0;
        if (roads > 0 && (!nearest || roads < least)) {
            nearest = place;
            least = roads;
        }
    }
    if (!nearest) {
        return std::nullopt;
    }
    return MenuRow{.detail = Translation::fill(words, nearest->name()),
                   .verb = list.tr("Go"),
                   .act = [&play = list.play, id = nearest->id()] { play.apply({Type::travel, id}); }};
}

bool has(const std::vector<std::string>& ids, const std::string& id) {
    return std::ranges::count(ids, id) > 0;
}

Suggestion about_host(const RowList& list) {
    const auto& place = list.status.place();
    for (const auto& quest : list.records(Quest::kind(), place.quests)) {
        if (const CareerInput input{Type::hand_in, quest->id()}; !refusal(list.status, input)) {
            return MenuRow{.detail = list.tr("“%1” is done.", quest->name()),
                           .verb = list.tr("Hand in"),
                           .act = [&play = list.play, input] { play.apply(input); }};
        }
    }
    const auto& name = place.host.name.empty() ? place.name : place.host.name;
    return has_new_quest(list.status, place)
               ? opening(list, MenuPage::host, list.tr("%1 has a job for you.", name), list.tr("Talk"))
               : std::nullopt;
}

Suggestion about_health(const RowList& list) {
    if (2 * list.career().inventory.wounds <
        level_figures(list.status.rules().duel, list.status.level()).hp) {
        return std::nullopt;
    }
    return list.status.place().bed
               ? opening(list, MenuPage::bed, list.tr("Wounds last until you sleep."), list.tr("Rest"))
               : going(list, &Place::bed, list.tr("You are badly hurt. There is a bed at %1."));
}

Suggestion about_shop(const RowList& list) {
    if (!refusal(list.status, {Type::sell})) {
        return opening(list, MenuPage::shop, list.tr("They buy fish here."), list.tr("Sell"));
    }
    return can_buy_gear(list.status)
               ? opening(list, MenuPage::shop, list.tr("You can afford new gear."), list.tr("Shop"))
               : std::nullopt;
}

Suggestion about_finished_quests(const RowList& list) {
    const auto is_done = [&list](const std::string& id) {
        const auto quest = list.content().find(Quest::kind(), id);
        return quest && list.career().quests.contains(id) && list.status.is_complete(*quest);
    };
    return going(
        list, [&](const Place& place) { return std::ranges::any_of(place.quests, is_done); },
        list.tr("A quest is done. Hand it in at %1."));
}

Suggestion about_selling(const RowList& list) {
    constexpr std::size_t enough = 8;
    return list.career().inventory.catches.size() < enough
               ? std::nullopt
               : going(list, &Place::is_outpost, list.tr("Your creel is heavy. %1 buys fish."));
}

Suggestion about_bosses(const RowList& list) {
    for (const auto& record : list.content().records(Boss::kind())) {
        const auto& boss = record->as<Boss>();
        // One who has lost twice may want other gear first.
        if (!list.career().inventory.baits.contains(boss.bait) ||
            list.career().bosses.contains(record->id()) ||
            count_in(list.career().boss_losses, record->id()) > 1) {
            continue;
        }
        const auto bait = name_of(list.content(), Bait::kind(), boss.bait);
        if (has(list.status.place().spots, boss.spot)) {
            return opening(list, MenuPage::bosses, list.tr("Your %1 will hook %2.", bait, boss.name),
                           list.tr("Look"));
        }
        if (auto step = going(
                list, [&boss](const Place& place) { return has(place.spots, boss.spot); },
                list.tr("At %1, there is a boss that your bait will hook."))) {
            return step;
        }
    }
    return std::nullopt;
}

bool can_be_met_at(const RowList& list, const Goal& goal, const std::string& spot_id) {
    const auto spot = list.content().find(Spot::kind(), spot_id);
    return spot && goal.rival.empty() && (goal.spot.empty() || goal.spot == spot_id) &&
           (goal.fish.empty() || spot->as<Spot>().lists(goal.fish));
}

/// `is_here` leaves out the quests that take the angler elsewhere.
Suggestion about_open_quests(const RowList& list, bool is_here) {
    for (const auto& [id, count] : list.career().quests) {
        const auto quest = list.content().find(Quest::kind(), id);
        if (!quest || list.status.is_complete(*quest)) {
            continue;
        }
        const auto& goal = quest->as<Quest>().goal;
        const auto words =
            list.tr("%1 (%2 of %3)", goal_words(list.tr, list.content(), goal), count, goal.count);
        const auto meets = [&](const std::string& spot) { return can_be_met_at(list, goal, spot); };
        const auto& place = list.status.place();
        if (const auto spot = std::ranges::find_if(place.spots, meets); spot != place.spots.end()) {
            return MenuRow{.detail = words,
                           .verb = list.tr("Fish"),
                           .act = [&play = list.play, water = *spot] { play.fish(water); }};
        }
        if (has(place.rivals, goal.rival)) {
            return opening(list, MenuPage::rivals, words, list.tr("Rivals"));
        }
        const auto suits = [&](const Place& other) {
            return std::ranges::any_of(other.spots, meets) || has(other.rivals, goal.rival);
        };
        if (auto step = is_here ? std::nullopt : going(list, suits, "%1")) {
            step->detail = list.tr("%1: %2", step->detail, words);
            return step;
        }
    }
    return std::nullopt;
}

Suggestion about_other_hosts(const RowList& list) {
    return going(
        list, [&list](const Place& place) { return has_new_quest(list.status, place); },
        list.tr("Someone at %1 has a job for you."));
}

std::string aim_words(const RowList& list) {
    const auto& tiers = bosses_by_tier(list.content());
    std::vector<Message::Argument> names;
    for (const auto& boss :
         tiers.contains(list.career().tier) ? tiers.at(list.career().tier) : std::vector<RecordPtr>()) {
        if (!list.career().bosses.contains(boss->id())) {
            names.emplace_back(boss->name());
        }
    }
    if (names.empty()) {
        return list.status.is_finished()
                   ? list.tr("Every boss is caught. The Journal shows what else is left.")
                   : list.tr("The fish are waiting.");
    }
    return list.tr("Still to beat: %1. Quests and searches bring their bait.", list.tr(listed(names, 2)));
}

MenuRow best_step(const RowList& list) {
    const auto quests_here = [](const RowList& rows) { return about_open_quests(rows, true); };
    const auto quests_anywhere = [](const RowList& rows) { return about_open_quests(rows, false); };
    for (const auto adviser : {about_host, about_health, about_shop, about_finished_quests, about_selling,
                               about_bosses, +quests_here, about_other_hosts, +quests_anywhere}) {
        if (auto step = adviser(list)) {
            return *step;
        }
    }
    const auto& spots = list.status.place().spots;
    return spots.empty() ? MenuRow{.detail = aim_words(list),
                                   .verb = list.tr("Map"),
                                   .act = list.turning_to(MenuPage::map)}
                         : MenuRow{.detail = aim_words(list),
                                   .verb = list.tr("Fish"),
                                   .act = [&play = list.play, spot = spots.front()] { play.fish(spot); }};
}

} // namespace

bool has_new_quest(const CareerStatus& status, const Place& place) {
    return std::ranges::any_of(place.quests, [&status](const std::string& id) {
        const auto quest = status.content().find(Quest::kind(), id);
        return quest && !status.career().quests.contains(id) && !status.career().quests_done.contains(id) &&
               !status.lacks(quest->as<Quest>().requirements);
    });
}

bool can_buy_gear(const CareerStatus& status) {
    return std::ranges::any_of(status.place().sells.gear, [&status](const std::string& id) {
        return !refusal(status, {Type::buy_gear, id});
    });
}

MenuRow next_step(const RowList& list) {
    auto step = best_step(list);
    step.id = "next_step";
    return step;
}

} // namespace creel
