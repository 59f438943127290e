#include "runtime/session/screens/career/travel_map.h"

#include "content/model/kinds/project.h"
#include "runtime/scene/pictures/world_map.h"
#include "runtime/session/screens/career/status_bar.h"

#include <glm/common.hpp>

#include <algorithm>

namespace creel {
namespace {

constexpr Colour parchment{0xf5ecd0};
constexpr Colour sepia{0x4a3618};

void add_road(Element& land, Vec2 from, Vec2 to, bool is_open) {
    // A road that is closed is dashed.
    for (int piece = 0; piece < (is_open ? 1 : 5); ++piece) {
        const auto start = static_cast<float>(piece) / 5;
        land.add({.kind = Element::Kind::line,
                  .look = {.border_width = is_open ? 3.5F : 2.F, .ink = {{0x9a6f34}, 0xe0}},
                  .ends = {glm::mix(from, to, start), is_open ? to : glm::mix(from, to, start + 0.11F)}});
    }
}

/// The picture, the roads and the names.
Element drawn_land(const Context& context, Vec2 size) {
    const auto status = context.game.career_play().status();
    const auto& content = status.content();
    const MapBounds bounds(content);
    const RoadMap road_map(content);
    auto land = stack(picture(context.pictures.map(content, size), size.x, size.y)).size(size.x, size.y);
    for (const auto& place : content.records(Place::kind())) {
        for (const auto& other : road_map.neighbours(place->id())) {
            if (other->id() < place->id()) {
                add_road(land, bounds.point_of(*place), bounds.point_of(*other),
                         status.is_open(*place) && status.is_open(*other));
            }
        }
    }
    // Names that would lie over each other are left to the list.
    const bool has_room = size.y / bounds.cells().y >= 30;
    for (const auto& place : has_room ? content.records(Place::kind()) : std::span<const RecordPtr>()) {
        auto name = text(place->name(), 11)
                        .bold()
                        .colour(sepia)
                        .outline(parchment)
                        .lines(2)
                        .text_align(Align::centre)
                        .opacity(status.is_open(*place) ? 1 : 0.65F)
                        .width(std::clamp(size.x / bounds.cells().x, 62.F, 120.F));
        name.layout.pin = {bounds.point_of(*place), {0, 13}, corner::top};
        land.add(std::move(name));
    }
    return land;
}

Element place_sign(const Context& context, const Place& place, bool is_open, bool is_current) {
    const auto emblem = !place.spots.empty() ? Emblem::water
                        : place.is_outpost() ? Emblem::coins
                        : place.bed          ? Emblem::bed
                                             : Emblem::here;
    return stack(is_open ? picture(context.pictures.of(emblem), 18, 18).at(corner::middle)
                         : text("?", 14).bold().colour(sepia).at(corner::middle))
        .size(26, 26)
        .fill(is_open ? parchment : Colour{0xcfc39f}, 13)
        .border(is_current ? Colour{0xd0402a} : sepia, is_current ? 3 : 1.5F);
}

Element angler_token(const Context& context, Vec2 point) {
    return stack(picture(context.pictures.angler(context.game.content()), 24, 24).at(corner::middle))
        .id("token")
        .size(34, 34)
        .fill(parchment, 17)
        .border(Colour{0xd0402a}, 3)
        .centred_at(point);
}

} // namespace

Rect map_area(const Context& context) {
    const auto top = status_bar_height + 12;
    return context.is_landscape()
               ? Rect{{8, top}, {context.size.x - sheet_width(context) - 22, context.size.y - top - 8}}
               : Rect{{8, top}, {context.size.x - 16, std::max(60.F, (0.62F * context.size.y) - top)}};
}

Element travel_map(const Context& context, const std::vector<MenuRow>& rows, std::size_t current, Vec2 size,
                   const std::function<Element::Action(std::size_t)>& choosing) {
    const auto& play = context.game.career_play();
    const MapBounds bounds(play.content());
    auto land = drawn_land(context, size);
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const auto& entry = rows[index];
        const auto place = play.content().find(Place::kind(), entry.id.substr(entry.id.find(':') + 1));
        const auto point = bounds.point_of(*place);
        if (place->id() == play.career().place) {
            land.add(angler_token(context, point));
        } else {
            auto sign = stack(place_sign(context, place->as<Place>(), entry.reason.empty(), index == current)
                                  .at(corner::middle));
            land.add(pressable(std::move(sign).size(46, 46).centred_at(point), "place:" + place->id(),
                               entry.title, choosing(index)));
        }
    }
    land.add(box().border(sepia, 2));
    return std::move(land).id("map");
}

Interlude journey(const std::vector<std::string>& route) {
    const auto roads = static_cast<float>(route.size() - 1);
    const auto length = std::min(2.F, 0.6F + (0.35F * roads));
    const auto body = [route, roads, length](const Context& context, float seconds) {
        const auto status = context.game.career_play().status();
        const auto& content = status.content();
        const auto area = map_area(context);
        const MapBounds bounds(content);
        const auto point_of = [&](std::size_t stop) {
            const auto place = content.find(Place::kind(), route[std::min(stop, route.size() - 1)]);
            return place ? bounds.point_of(*place) : Vec2(0.5F);
        };
        auto land = drawn_land(context, area.size);
        for (const auto& place : content.records(Place::kind())) {
            land.add(place_sign(context, place->as<Place>(), status.is_open(*place), false)
                         .centred_at(bounds.point_of(*place)));
        }
        const auto gone = roads * glm::smoothstep(0.F, 0.85F * length, seconds);
        const auto stop = static_cast<std::size_t>(gone);
        land.add(angler_token(context, glm::mix(point_of(stop), point_of(stop + 1), glm::fract(gone))));
        const auto middle = context.is_landscape()
                                ? Vec2((context.size.x + area.size.x + 8) / 2, context.size.y / 2)
                                : Vec2(context.size.x / 2, area.corner.y + area.size.y + 60);
        return stack(
                   std::move(land).at(corner::top_left, area.corner),
                   column(
                       text(context.tr("On the road to"), 13).colour(theme::muted).text_align(Align::centre),
                       text(status.place().name, 24).bold().fits(14).text_align(Align::centre))
                       .width(sheet_width(context))
                       .centred_at(corner::top_left, middle))
            .fill(theme::night);
    };
    return {.id = "journey", .style = Interlude::Style::passing, .body = body, .seconds = length};
}

} // namespace creel
