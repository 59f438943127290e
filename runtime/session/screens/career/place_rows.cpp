#include "content/model/kinds/boss.h"
#include "runtime/session/screens/career/rows.h"

#include <algorithm>

namespace creel {
namespace {

MenuRow water_row(const RowList& list) {
    const auto spots = list.records(Spot::kind(), list.status.place().spots);
    if (spots.size() != 1 || offers_pull(list, spots.front()->as<Spot>())) {
        return {.id = "water", .title = list.tr("Fish"), .act = list.turning_to(MenuPage::water)};
    }
    return {.id = "fish:" + spots.front()->id(),
            .title = spots.front()->as<Spot>().hooking == Hooking::dive ? list.tr("Dive") : list.tr("Fish"),
            .act = [&play = list.play, id = spots.front()->id()] { play.fish(id); }};
}

MenuRow station_row(const RowList& list, Station station) {
    const auto& tr = list.tr;
    const auto& place = list.status.place();
    const auto opening = [&list](const char* id, std::string title, MenuPage page, bool calls = false) {
        return MenuRow{.id = id, .title = std::move(title), .act = list.turning_to(page), .is_marked = calls};
    };
    const auto is_done = [&list](const std::string& id) {
        return !refusal(list.status, {CareerInput::Type::hand_in, id});
    };
    switch (station) {
    case Station::bed:
        return opening("bed", tr("Bed"), MenuPage::bed);
    case Station::shop:
        return opening("shop", tr("Shop"), MenuPage::shop, can_buy_gear(list.status));
    case Station::bait:
        return opening("bait", tr("Find bait"), MenuPage::bait);
    case Station::host:
        return opening("host", place.host.name.empty() ? tr("Quests") : place.host.name, MenuPage::host,
                       has_new_quest(list.status, place) || std::ranges::any_of(place.quests, is_done));
    case Station::road:
        return opening("road", tr("Travel"), MenuPage::map);
    case Station::rival:
        return opening("rivals", tr("Rivals"), MenuPage::rivals);
    default:
        return water_row(list);
    }
}

} // namespace

void add_place_rows(RowList& list) {
    list.add(next_step(list));
    auto stations = stations_at(list.status.place());
    // From the front, since the water is what most come for.
    std::ranges::reverse(stations);
    for (const auto station : stations) {
        list.add(station_row(list, station));
        list.rows.back().station = station;
    }
    if (const auto bosses = list.play.bosses_here(); !bosses.empty()) {
        const auto has_bait = [&list](const RecordPtr& boss) {
            return list.career().inventory.baits.contains(boss->as<Boss>().bait);
        };
        list.add({.id = "bosses",
                  .title = "★ " + bosses.front()->name(),
                  .act = list.turning_to(MenuPage::bosses),
                  .is_marked = std::ranges::any_of(bosses, has_bait),
                  .station = Station::boss});
    }
}

} // namespace creel
