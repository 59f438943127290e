#include "runtime/session/screens/career/rows.h"

namespace creel {
namespace {

std::string sights_of(const RowList& list, const Place& place) {
    Texts sights;
    for (const auto& spot : list.records(Spot::kind(), place.spots)) {
        sights.push_back((spot->name() == place.name ? list.tr("Fishing") : spot->name()));
    }
    if (place.is_outpost()) {
        sights.push_back(list.tr("Shop"));
    }
    if (place.bed) {
        sights.push_back(list.tr("Bed"));
    }
    const auto has_business = [&list](const std::string& quest) {
        const auto record = list.content().find(Quest::kind(), quest);
        return record && (list.career().quests.contains(quest)
                              ? list.status.is_complete(*record)
                              : !list.career().quests_done.contains(quest) &&
                                    !list.status.lacks(record->as<Quest>().requirements));
    };
    if (std::ranges::any_of(place.quests, has_business)) {
        sights.push_back(list.tr("A quest waits"));
    }
    return joined(sights, " · ");
}

} // namespace

void add_map_rows(RowList& list) {
    const auto all = list.content().records(Place::kind());
    const RoadMap road_map(list.content());
    std::vector<std::pair<std::size_t, RecordPtr>> places;
    for (const auto& place : all) {
        const auto roads =
            road_map
                .route(list.career().place, place->id(),
                       [&list](const Record& on_the_way) { return list.status.is_open(on_the_way); })
                .size();
        places.emplace_back(roads > 0 || place->id() == list.career().place ? roads : all.size(), place);
    }
    std::ranges::stable_sort(places, {}, [](const auto& entry) { return entry.first; });
    for (const auto& [roads, place] : places) {
        MenuRow row{
            .id = "go:" + place->id(), .title = place->name(), .detail = sights_of(list, place->as<Place>())};
        if (roads == 0) {
            row.note = list.tr("You are here");
            list.add(std::move(row));
            continue;
        }
        row.verb = list.tr("Go");
        row.note =
            roads < all.size()
                ? list.tr("%1 min", roads * static_cast<std::size_t>(list.status.rules().career.road_minutes))
                : std::string();
        list.add(std::move(row), {CareerInput::Type::travel, place->id()});
    }
}

} // namespace creel
