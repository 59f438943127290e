#include "runtime/session/screens/career/travel_map.h"

#include <glm/common.hpp>

#include <algorithm>

namespace creel {
namespace {

constexpr Colour parchment{0xe9dfc0};

/// Spreads the places' cells over a square from 0 to 1.
class MapBounds {
public:
    explicit MapBounds(std::span<const RecordPtr> places) : least_(cell_of(*places.front())), most_(least_) {
        for (const auto& place : places) {
            least_ = glm::min(least_, cell_of(*place));
            most_ = glm::max(most_, cell_of(*place));
        }
    }

    Vec2 cells() const { return most_ - least_ + 1.F; }
    Vec2 point_of(const Record& place) const { return (cell_of(place) - least_ + 0.5F) / cells(); }

private:
    static Vec2 cell_of(const Record& place) { return {place.as<Place>().cell.x, place.as<Place>().cell.y}; }

    Vec2 least_;
    Vec2 most_;
};

Element road_between(Vec2 from, Vec2 to, bool is_open) {
    return {.kind = Element::Kind::line,
            .look = {.border_width = is_open ? 4.F : 2.F, .ink = Colour{is_open ? 0xb99655U : 0xcfc39fU}},
            .ends = {from, to}};
}

Element place_sign(const Place& place, bool is_here, bool is_open, bool is_current) {
    const auto* sign = place.is_outpost() ? "⚑" : place.spots.empty() ? "⌂" : "≈";
    const auto ground = is_here ? gold : is_open ? Colour{0x2d7fa8} : Colour{0xb5ae98};
    auto disc = stack(text(sign).bold().colour(is_here ? theme::on_gold : white).at(corner::middle))
                    .size(26, 26)
                    .fill(ground, 13)
                    .border(Colour{is_current ? 0x10202cU : 0xfffaf0U}, 2)
                    .at(corner::middle);
    return stack(std::move(disc)).size(46, 46);
}

} // namespace

Element travel_map(const CareerStatus& status, const std::vector<MenuRow>& rows, std::size_t current,
                   float width, const std::function<Element::Action(std::size_t)>& pressing) {
    const auto places = status.content().records(Place::kind());
    const MapBounds bounds(places);
    const RoadMap road_map(status.content());
    auto land = stack().grow();
    for (const auto& place : places) {
        for (const auto& other : road_map.neighbours(place->id())) {
            land.add(when(other->id() < place->id(),
                          road_between(bounds.point_of(*place), bounds.point_of(*other),
                                       status.is_open(*place) && status.is_open(*other))));
        }
    }
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const auto& entry = rows[index];
        const auto place = status.content().find(Place::kind(), entry.id.substr(entry.id.find(':') + 1));
        const auto point = bounds.point_of(*place);
        const bool is_here = place->id() == status.career().place;
        const bool is_open = entry.reason.empty();
        auto name = text(entry.title, 10)
                        .bold(is_here)
                        .colour(Colour{is_open ? 0x33280fU : 0x7d7457U})
                        .outline(parchment)
                        .lines(2)
                        .text_align(Align::centre)
                        .width(std::clamp(width / bounds.cells().x, 60.F, 110.F));
        name.layout.pin = {point, {0, 13}, corner::top};
        land.add(std::move(name));
        land.add(
            pressable(place_sign(place->as<Place>(), is_here, is_open, index == current).centred_at(point),
                      "place:" + place->id(), entry.title, pressing(index)));
    }
    // The names hang below their places, so the bottom needs more room.
    return column(std::move(land), box().height(18))
        .id("map")
        .padding(4, 0)
        .fill(parchment, 10)
        .border(Colour{0xa58f5c}, 2);
}

} // namespace creel
