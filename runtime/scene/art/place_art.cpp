#include "runtime/scene/art/place_art.h"

#include "runtime/scene/art/features.h"
#include "runtime/scene/art/solids.h"

#include <algorithm>
#include <cmath>

namespace creel {
namespace {

constexpr Colour planking{0xc09562};

bool is_on_deck(const PlaceScenery& place) {
    return place.around.setting == Setting::open_sea;
}

float half_deck(const PlaceScenery& place) {
    return place.layout.stretched({5.2F, 0, 0}).x;
}

Shoreline shoreline_of(const PlaceScenery& place) {
    const auto line = place.has_water() ? place.layout.shore() : 40;
    const auto winding = place.around.setting == Setting::harbour ? 0 : 0.45F;
    return {
        [=](float x) { return line + (winding * (std::sin((0.45F * x) + 3) + (0.5F * std::sin(1.1F * x)))); },
        -1, PlaceScenery::floor, 1.9F};
}

float road_z(const PlaceScenery& place, float x) {
    return place.layout.stretched({0, 0, 0.3F}).z + (0.5F * std::sin(0.25F * x));
}

void add_planks(Mesh& mesh, const Surroundings& around, const Vec3& least, const Vec3& most) {
    const auto count = static_cast<int>((most.z - least.z) / 0.5F);
    const auto depth = (most.z - least.z) / static_cast<float>(count);
    for (int plank = count - 1; plank >= 0; --plank) {
        const auto z = least.z + (depth * static_cast<float>(plank));
        const auto wood = brightened(around.seen(planking), 1 + (0.07F * jitter(plank, 4)));
        solids::box(mesh, {least.x, least.y, z}, {most.x, most.y, z + depth - 0.04F}, wood,
                    brightened(wood, 0.7F));
    }
}

void add_jetty(Mesh& mesh, const PlaceScenery& place) {
    const auto end = place.layout.angler();
    add_planks(mesh, place.around, {end.x - 0.85F, 0.2F, place.layout.shore() - 1.4F},
               {end.x + 0.85F, PlaceScenery::floor + 0.03F, end.z + 0.9F});
    for (const auto x : {end.x - 0.9F, end.x + 0.9F}) {
        solids::pole(mesh, {x, -0.1F, end.z + 0.8F}, {x, 0.75F, end.z + 0.8F}, 0.13F, 0.12F,
                     place.around.seen(Colour{0x6b4a2c}));
    }
}

/// On the open sea, the place is a ship's deck.
void add_deck(Mesh& mesh, const PlaceScenery& place) {
    const auto half = half_deck(place);
    const auto back = place.layout.far_edge() + 1.6F;
    const auto front = place.layout.shore();
    const auto hull = place.around.seen(Colour{0x27486b});
    const auto rail = place.around.seen(Colour{0xf6efdf});
    add_planks(mesh, place.around, {-half, 0.25F, back}, {half, PlaceScenery::floor, front});
    solids::box(mesh, {-half - 0.2F, -0.1F, back - 0.2F}, {half + 0.2F, 0.26F, front + 0.2F}, hull, hull);
    solids::box(mesh, {-half, 0, back - 0.2F}, {half, 0.9F, back}, rail, rail);
    for (const auto x : {-half - 0.2F, half}) {
        solids::box(mesh, {x, 0, back - 0.2F}, {x + 0.2F, 0.9F, front}, rail, hull);
    }
    solids::pole(mesh, {0, 0, back + 0.6F}, {0, 5.5F, back + 0.6F}, 0.18F, 0.1F,
                 place.around.seen(Colour{0x6b4a2c}));
    const auto flag = place.around.seen(Colour{0xe2543e});
    mesh.triangle({{0, 5.4F, back + 0.6F}, flag}, {{0, 4.7F, back + 0.6F}, flag},
                  {{1.5F, 5, back + 0.6F}, flag, {0.2F, 0.2F}});
}

void add_road(Mesh& mesh, const PlaceScenery& place, const Rect& area) {
    const auto dust = place.around.seen(
        mix(paint(place.around.land), paint({0xd9bf8c}), place.around.setting == Setting::ice ? 0.2F : 0.7F));
    const auto edge = [&](int step, float side) {
        const auto x = 1.5F * static_cast<float>(step);
        return Vertex{{x, PlaceScenery::floor + 0.02F,
                       road_z(place, x) + (side * (0.75F + (0.12F * jitter(step, static_cast<int>(side)))))},
                      brightened(dust, place.around.setting == Setting::coast ? 0.92F : 1)};
    };
    const auto steps = static_cast<int>(area.size.x / 3);
    for (int step = -steps; step < steps; ++step) {
        mesh.quad(edge(step, -1), edge(step + 1, -1), edge(step + 1, 1), edge(step, 1));
    }
}

void add_station(Mesh& mesh, const PlaceScenery& place, Station station) {
    const auto& around = place.around;
    const Site site{place.layout.foot_of(station) + Vec3(0, PlaceScenery::floor, 0), 1, 5};
    const bool is_town = around.setting == Setting::village || around.setting == Setting::harbour;
    const bool is_wild = around.setting == Setting::ice || around.setting == Setting::cave;
    if (station == Station::bed) {
        add_feature(mesh,
                    is_town   ? Feature::house
                    : is_wild ? Feature::tent
                              : Feature::cabin,
                    around, {site.foot - Vec3(0, 0, 1.2F), 1, 5});
    } else if (station == Station::shop) {
        add_feature(mesh, Feature::stall, around, {site.foot - Vec3(0, 0, 0.8F)});
    } else if (station == Station::road) {
        add_feature(mesh, Feature::signpost, around, site);
        add_feature(mesh, Feature::lamp, around, {site.foot + Vec3(1.2F, 0, -0.3F)});
    } else if (station == Station::bait) {
        add_feature(mesh, is_on_deck(place) ? Feature::crates : furnishing_of(around.setting).low.front(),
                    around, {site.foot - Vec3(0.4F, 0, 0.6F), 1.4F, 2});
        solids::lump(mesh, site.foot + Vec3(0.55F, 0, 0), 0.4F, 0.55F, around.seen(Colour{0xc79a62}), 1);
        solids::disc(mesh, site.foot + Vec3(0.55F, 0.56F, 0), 0.24F, around.seen(Colour{0x4a3222}),
                     around.seen(Colour{0x4a3222}));
    }
}

} // namespace

bool PlaceScenery::has_water() const {
    return around.is_salty() || std::ranges::count(stations, Station::water) > 0;
}

Mesh PlaceScenery::mesh() const {
    Mesh mesh;
    const auto reach = layout.is_wide ? 34.F : 15.F;
    const Rect area{{-reach, layout.far_edge()}, {2 * reach, 30 - layout.far_edge()}};
    const auto& furnishing = furnishing_of(around.setting);
    for (const auto station : stations) {
        add_station(mesh, *this, station);
    }
    for_each_site(
        {{-0.7F * reach, layout.far_edge() + 1}, {1.4F * reach, 26}}, 2, [&](const Vec3& site, int seed) {
            const auto footing = footing_at(site);
            const auto chance = jitter(seed, 3);
            const bool is_aside = std::abs(site.x) > half_deck(*this) + 1;
            if (footing == Footing::land && chance > (is_on_deck(*this) ? 0.6F : -0.45F)) {
                const bool is_tall =
                    (is_aside || site.z < layout.far_edge() + 2.6F) && site.z < 0 && chance > -0.2F;
                add_feature(mesh, pick(is_tall ? furnishing.tall : furnishing.low, seed), around,
                            {site + Vec3(0, floor, 0), is_tall ? 1 : 0.8F, seed, is_tall ? 0.06F : 0});
            } else if (footing == Footing::water && is_aside && chance > 0.85F &&
                       !furnishing.afloat.empty()) {
                add_feature(mesh, pick(furnishing.afloat, seed), around,
                            {site - Vec3(0, 0.1F, 0), 0.9F, seed});
            }
        });
    if (has_water()) {
        add_jetty(mesh, *this);
    }
    if (is_on_deck(*this)) {
        add_deck(mesh, *this);
    } else {
        add_road(mesh, *this, area);
        add_land(mesh, around, shoreline_of(*this), area);
    }
    if (has_water()) {
        add_water(mesh, around, area, 2.3F);
    }
    return mesh;
}

std::optional<Footing> PlaceScenery::footing_at(const Vec3& point) const {
    const auto is_near = [&point](const Vec3& foot) {
        return std::abs(point.x - foot.x) < 2.1F && point.z > foot.z - 2.6F && point.z < foot.z + 2;
    };
    const auto inland = is_on_deck(*this)
                            ? std::min({half_deck(*this) - std::abs(point.x), layout.shore() - point.z,
                                        point.z - layout.far_edge() - 1.6F})
                            : shoreline_of(*this).inland(point);
    if (std::abs(inland) < 0.7F || (inland > 0 && std::abs(point.z - road_z(*this, point.x)) < 1.3F) ||
        is_near(layout.angler()) || is_near(layout.angler() + (4.F * z_axis)) ||
        is_near(layout.foot_of(Station::boss)) ||
        std::ranges::any_of(stations, [&](Station station) { return is_near(layout.foot_of(station)); })) {
        return std::nullopt;
    }
    return inland > 0 ? Footing::land : Footing::water;
}

} // namespace creel
