#include "runtime/view/journey/rows.h"
#include "runtime/view/text.h"

namespace creel {
namespace {

struct MapWords {
    Q_DECLARE_TR_FUNCTIONS(MapRows)
};

QString sights_of(const RowList& list, const Place& place) {
    QStringList sights;
    for (const auto& spot : list.records(Spot::kind(), place.spots)) {
        sights << (spot->name() == place.name ? MapWords::tr("Fishing") : to_qt(spot->name()));
    }
    if (place.is_outpost()) {
        sights << MapWords::tr("Outpost");
    }
    if (place.bed) {
        sights << MapWords::tr("Bed");
    }
    const auto has_business = [&list](const std::string& quest) {
        const auto record = list.content().find(Quest::kind(), quest);
        return record && (list.career().quests.contains(quest)
                              ? list.standing.is_complete(*record)
                              : !list.career().quests_done.contains(quest) &&
                                    !list.standing.lacks(record->as<Quest>().requirements));
    };
    if (std::ranges::any_of(place.quests, has_business)) {
        sights << MapWords::tr("A quest waits");
    }
    return sights.join(" · ");
}

} // namespace

void add_map_rows(RowList& list) {
    const auto all = list.content().records(Place::kind());
    const Atlas atlas(list.content());
    std::vector<std::pair<std::size_t, RecordPtr>> places;
    for (const auto& place : all) {
        const auto roads =
            atlas
                .route(list.career().place, place->id(),
                       [&list](const Record& on_the_way) { return list.standing.is_open(on_the_way); })
                .size();
        places.emplace_back(roads > 0 || place->id() == list.career().place ? roads : all.size(), place);
    }
    std::ranges::stable_sort(places, {}, [](const auto& entry) { return entry.first; });
    for (const auto& [roads, place] : places) {
        SheetRow row{.id = "go:" + to_qt(place->id()),
                     .title = to_qt(place->name()),
                     .detail = sights_of(list, place->as<Place>())};
        if (roads == 0) {
            row.note = MapWords::tr("You are here");
            list.add(std::move(row));
            continue;
        }
        row.verb = MapWords::tr("Go");
        row.note = roads < all.size()
                       ? MapWords::tr("%1 min").arg(
                             roads * static_cast<std::size_t>(list.standing.rules().career.road_minutes))
                       : QString();
        list.add(std::move(row), {CareerInput::Type::travel, place->id()});
    }
}

} // namespace creel
