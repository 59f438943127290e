#include "content/model/kinds/spot.h"
#include "editor/pages/world/world_diagrams.h"
#include "runtime/core/career/status.h"
#include "runtime/language/text.h"

#include <QCoreApplication>

namespace creel {
namespace {

struct PlaceWords {
    Q_DECLARE_TR_FUNCTIONS(PlaceDiagram)
};

QString facts_of(const CareerStatus& newcomer, const Record& record) {
    const auto& place = record.as<Place>();
    QStringList has;
    if (!place.spots.empty()) {
        has << translated(phrase("%1 (spot|spots)"), place.spots.size());
    }
    if (place.is_outpost()) {
        has << PlaceWords::tr("Outpost");
    }
    if (place.bed) {
        has << PlaceWords::tr("Bed");
    }
    const auto lack = newcomer.lacks(place.requirements);
    const auto gate = start_place(newcomer.content()).get() == &record ? PlaceWords::tr("The start")
                      : lack ? PlaceWords::tr("Needs %1").arg(translated(*lack))
                             : QString();
    return (has.isEmpty() ? PlaceWords::tr("Nothing here yet") : has.join(" · ")) + '\n' + gate;
}

} // namespace

Diagram place_diagram(const Snapshot& content, const QFontMetrics& metrics) {
    constexpr double margin = 9;
    const Career none;
    const CareerStatus newcomer(content, none);
    const RoadMap road_map(content);
    Diagram diagram{.cell = {10.5 * metrics.height(), (2.8 * metrics.height()) + 6 + (2 * margin)}};
    const auto [width, height] = std::pair(diagram.cell.width(), diagram.cell.height());
    std::map<std::string, std::size_t> positions;
    for (const auto& place : content.records(Place::kind())) {
        const auto [x, y] = place->as<Place>().cell;
        const QRectF cell(x * width, y * height, width, height);
        const auto facts = facts_of(newcomer, *place);
        // A hidden place sticks out from the one that hides it, so that it can be dragged away.
        const auto shift = road_map.hider_of(place->id()) ? 2 * margin : 0;
        positions[place->id()] = diagram.nodes.size();
        diagram.nodes.push_back(
            {.key = place->key(),
             .box = cell.adjusted(margin, margin, -margin, -margin).translated(shift, shift),
             .title = to_qt(place->name()),
             .facts = facts,
             .tooltip = to_qt(place->name()) + '\n' + facts});
        diagram.bounds |= cell.adjusted(-width / 4, -height / 2, width / 4, height);
        for (const auto& other : road_map.neighbours(place->id())) {
            if (const auto known = positions.find(other->id()); known != positions.end()) {
                diagram.links.push_back({known->second, diagram.nodes.size() - 1, false});
            }
        }
    }
    return diagram;
}

} // namespace creel
