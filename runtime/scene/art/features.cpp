#include "runtime/scene/art/feature_builder.h"

#include <array>
#include <cmath>

namespace creel {
namespace {

constexpr Colour trunk{0x6b4a2c};

bool is_snowy(const Surroundings& around) {
    return around.setting == Setting::ice || around.weather == Sky::snow;
}

void add_pine(FeatureBuilder& shape) {
    const auto needles = shape.varied(shape.around.plants);
    const auto tall = 1 + (0.2F * shape.noise());
    shape.pole({}, {0, 0.7F, 0}, 0.16F, 0.13F, trunk);
    shape.cone({0, 0.5F, 0}, 1.05F, 1.7F * tall, needles);
    shape.cone({0, 1.35F * tall, 0}, 0.8F, 1.5F * tall, needles);
    shape.cone({0, 2.2F * tall, 0}, 0.52F, 1.3F * tall, is_snowy(shape.around) ? white : needles);
}

void add_oak(FeatureBuilder& shape) {
    const auto leaves = shape.varied(shape.around.plants);
    const auto side = shape.noise() < 0 ? -1.F : 1.F;
    shape.pole({}, {0.1F * side, 1.4F, 0}, 0.22F, 0.15F, trunk);
    shape.lump({0, 1.15F, 0}, 1.3F, 1.7F + (0.3F * shape.noise()), leaves);
    shape.lump({0.5F * side, 2.1F, 0.15F}, 0.8F, 1.15F,
               is_snowy(shape.around) ? white : colour_of(brightened(paint(leaves), 1.14F)));
}

void add_dead_tree(FeatureBuilder& shape) {
    constexpr Colour wood{0x5c5044};
    const auto side = shape.noise() < 0 ? -1.F : 1.F;
    shape.pole({}, {0.25F * side, 3, 0}, 0.24F, 0.06F, wood);
    shape.pole({0.1F * side, 1.3F, 0}, {-0.9F * side, 2.5F, 0}, 0.11F, 0.02F, wood);
    shape.pole({0.15F * side, 1.8F, 0}, {1.1F * side, 2.6F, 0.1F}, 0.09F, 0.02F, wood);
    shape.blade({-0.7F * side, 2.25F, 0.05F}, {-0.7F * side, 1.3F, 0.05F}, 0.25F, shape.around.plants);
}

void add_blades(FeatureBuilder& shape, int count, float height, std::optional<Colour> head) {
    for (int blade = 0; blade < count; ++blade) {
        const Vec3 root(0.45F * shape.noise(), 0, 0.3F * shape.noise());
        const auto tip =
            root + Vec3(0.3F * height * shape.noise(), height * (1 + (0.25F * shape.noise())), -0.1F);
        shape.blade(root, tip, 0.16F, shape.around.plants);
        if (head && blade % 2 == 0) {
            shape.pole(tip - Vec3(0, 0.12F * height, 0), tip + Vec3(0, 0.12F, 0), 0.07F, 0.06F, *head);
        }
    }
}

void add_spires(FeatureBuilder& shape, float radius, float height, Colour colour) {
    shape.cone({}, radius, height * (1 + (0.3F * shape.noise())), shape.varied(colour));
    shape.cone({radius * (shape.noise() < 0 ? -1.F : 1.F), 0, 0.3F}, 0.65F * radius, 0.5F * height,
               shape.varied(colour));
}

void add_crystal(FeatureBuilder& shape) {
    const auto colour = shape.noise() < 0.3F ? shape.around.plants : Colour{0xc99bff};
    for (const auto lean : {-0.45F, 0.05F, 0.5F}) {
        shape.glowing_spike({0.3F * lean, 0, 0}, {lean, 1 - std::abs(lean) + (0.15F * shape.noise()), 0},
                            0.17F, colour);
    }
}

} // namespace

const Furnishing& furnishing_of(Setting setting) {
    using enum Feature;
    static const std::array<Furnishing, 9> by_setting{
        {{{oak, oak, oak, pine}, {bush, flowers, flowers, boulder, reeds}, {}, cabin},
         {{pine}, {bush, boulder, reeds}, {}, cabin},
         {{sea_stack, boulder, dune_grass},
          {dune_grass, dune_grass, boulder, driftwood},
          {sea_stack, sea_stack, buoy},
          lighthouse},
         {{crates}, {crates}, {buoy, sailing_boat}, sailing_boat},
         {{dead_tree, reeds, reeds}, {reeds, reeds, bush, driftwood}, {reeds}, cabin},
         {{pine, iceberg, ice_block}, {ice_block, boulder}, {ice_block, iceberg}, tent},
         {{stalagmite}, {crystal, boulder, boulder}, {stalagmite}, crystal},
         {{house, house, oak}, {flowers, flowers, bush, fence}, {}, church},
         {{house, house, crates, lamp}, {crates, fence}, {sailing_boat, buoy}, crane}}};
    return by_setting.at(static_cast<std::size_t>(setting) - 1);
}

Feature pick(const std::vector<Feature>& features, int seed) {
    return features[static_cast<std::size_t>(1000 * std::abs(jitter(seed, 77))) % features.size()];
}

void add_feature(Mesh& mesh, Feature feature, const Surroundings& around, const Site& site) {
    constexpr std::array<Colour, 3> petals{{{0xfff4e0}, {0xffd257}, {0xf08aa8}}};
    FeatureBuilder shape(mesh, around, site);
    switch (feature) {
    case Feature::pine:
        return add_pine(shape);
    case Feature::oak:
        return add_oak(shape);
    case Feature::dead_tree:
        return add_dead_tree(shape);
    case Feature::bush:
        return shape.lump({}, 0.65F, 0.7F, shape.varied(around.plants));
    case Feature::flowers:
        return add_blades(shape, 5, 0.4F,
                          petals.at(static_cast<std::size_t>(std::abs(site.seed)) % petals.size()));
    case Feature::reeds:
        return add_blades(shape, 6, 1.2F, trunk);
    case Feature::dune_grass:
        return add_blades(shape, 7, 0.65F, std::nullopt);
    case Feature::boulder:
        return shape.lump({}, 0.5F + (0.15F * shape.noise()), 0.5F, shape.varied(around.rock));
    case Feature::sea_stack:
        shape.lump({0.8F, 0, 0.3F}, 0.7F, 0.9F, shape.varied(around.rock));
        return shape.lump({}, 0.95F, 2.3F + (0.7F * shape.noise()), shape.varied(around.rock));
    case Feature::driftwood:
        shape.pole({-0.1F, 0.1F, 0}, {0.3F, 0.55F, -0.2F}, 0.08F, 0.03F, {0xb7a58c});
        return shape.pole({-0.8F, 0.1F, 0.3F * shape.noise()}, {0.8F, 0.12F, 0}, 0.16F, 0.1F, {0xb7a58c});
    case Feature::ice_block:
        return shape.lump({}, 0.6F, 0.45F + (0.15F * shape.noise()), around.land);
    case Feature::iceberg:
        return add_spires(shape, 1.4F, 2.5F, around.rock);
    case Feature::stalagmite:
        return add_spires(shape, 0.6F, 2.5F, around.rock);
    case Feature::crystal:
        return add_crystal(shape);
    default:
        return add_building(shape, feature);
    }
}

} // namespace creel
