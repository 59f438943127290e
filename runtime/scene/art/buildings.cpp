#include "runtime/scene/art/feature_builder.h"

#include <array>
#include <cmath>

namespace creel {
namespace {

constexpr Colour timber{0x9a6a40};
constexpr Colour dark_timber{0x5e3f27};
constexpr Colour chalk{0xf6efdf};
constexpr Colour signal_red{0xe2543e};
constexpr Colour ironwork{0x39414c};

/// Its gable faces the viewer.
void add_hall(FeatureBuilder& shape, float half, float eaves, Colour wall, Colour roof) {
    const auto ridge = eaves + (0.8F * half);
    const auto cover =
        shape.around.weather == Sky::snow || shape.around.setting == Setting::ice ? white : roof;
    shape.box({-half, 0, -half}, {half, eaves, half}, wall);
    shape.face({-half, eaves, half}, {half, eaves, half}, {0, ridge, half}, wall);
    for (const auto side : {-1.2F * half, 1.2F * half}) {
        const Vec3 low(side, eaves - 0.15F, half + 0.2F);
        const Vec3 high(0, ridge + 0.05F, half + 0.2F);
        const Vec3 back(0, 0, (-2 * half) - 0.4F);
        shape.face(low, high, high + back, low + back, cover);
        shape.pole(low, high, 0.09F, 0.09F, cover);
    }
    shape.box({0.15F * half, 0, half}, {0.65F * half, 1.35F, half + 0.05F}, dark_timber);
    shape.window({-0.7F * half, 0.7F, half + 0.03F}, 0.5F * half, 0.6F);
    shape.box({0.45F * half, eaves, -0.3F}, {0.7F * half, ridge + 0.2F, 0.05F}, shape.around.rock);
}

void add_house(FeatureBuilder& shape) {
    constexpr std::array<Colour, 4> walls{{chalk, {0xf0cf8a}, {0xd98f76}, {0xa9c9d6}}};
    const auto eaves = 2.3F + (0.4F * shape.noise());
    add_hall(shape, 1.2F, eaves, walls.at(static_cast<std::size_t>(std::abs(shape.noise()) * 3.99F)),
             {shape.noise() < 0.2F ? 0xb9543cU : 0x56606eU});
    shape.window({-0.25F, eaves - 0.3F, 1.23F}, 0.5F, 0.55F);
}

void add_church(FeatureBuilder& shape) {
    add_hall(shape, 1.3F, 2, chalk, {0x56606e});
    shape.box({-2.5F, 0, 0}, {-1.2F, 4.2F, 1.3F}, chalk);
    shape.cone({-1.85F, 4.2F, 0.65F}, 1, 2, {0x56606e});
    shape.window({-2.05F, 3, 1.33F}, 0.4F, 0.7F);
}

void add_lighthouse(FeatureBuilder& shape) {
    shape.lump({}, 1.5F, 0.8F, shape.around.rock);
    for (int band = 0; band < 4; ++band) {
        const auto up = static_cast<float>(band);
        shape.pole({0, 0.4F + (1.1F * up), 0}, {0, 1.5F + (1.1F * up), 0}, 0.95F - (0.1F * up),
                   0.85F - (0.1F * up), band % 2 == 0 ? chalk : signal_red);
    }
    shape.box({-0.6F, 4.8F, -0.6F}, {0.6F, 4.92F, 0.6F}, ironwork);
    shape.window({-0.35F, 4.92F, 0.3F}, 0.7F, 0.6F);
    shape.cone({0, 5.5F, 0}, 0.65F, 0.6F, signal_red);
}

void add_crane(FeatureBuilder& shape) {
    constexpr Colour yellow{0xe8a92e};
    shape.box({-0.7F, 0, -0.6F}, {0.7F, 1.3F, 0.6F}, ironwork);
    shape.window({-0.4F, 0.6F, 0.63F}, 0.8F, 0.45F);
    shape.pole({0, 1.2F, 0}, {0, 4.8F, 0}, 0.22F, 0.16F, yellow);
    shape.pole({0.9F, 3.9F, 0}, {-3, 5.3F, 0}, 0.18F, 0.1F, yellow);
    shape.pole({-2.8F, 5.2F, 0}, {-2.8F, 3, 0}, 0.03F, 0.03F, ironwork);
    shape.box({-3.2F, 2.3F, -0.35F}, {-2.4F, 3, 0.35F}, timber);
}

void add_crates(FeatureBuilder& shape) {
    shape.box({-0.75F, 0, -0.35F}, {-0.05F, 0.65F, 0.35F}, shape.varied(timber));
    if (shape.noise() < 0) {
        shape.box({-0.62F, 0.65F, -0.25F}, {-0.12F, 1.1F, 0.25F}, shape.varied({0xc79a62}));
    }
    shape.lump({0.4F, 0, 0.1F}, 0.36F, 0.8F, {shape.noise() < 0 ? 0x3f6f8fU : 0x8a4a34U});
}

void add_fence(FeatureBuilder& shape) {
    for (const auto x : {-0.8F, 0.8F}) {
        shape.pole({x, 0, 0}, {x, 0.8F, 0}, 0.09F, 0.08F, timber);
    }
    for (const auto y : {0.3F, 0.6F}) {
        shape.pole({-0.95F, y, 0}, {0.95F, y + (0.06F * shape.noise()), 0}, 0.05F, 0.05F, timber);
    }
}

void add_lamp(FeatureBuilder& shape) {
    shape.pole({}, {0, 2.2F, 0}, 0.09F, 0.05F, ironwork);
    shape.window({-0.17F, 2.2F, 0.1F}, 0.34F, 0.4F);
    shape.cone({0, 2.6F, 0}, 0.32F, 0.25F, ironwork);
}

void add_sailing_boat(FeatureBuilder& shape) {
    const Colour hull{shape.noise() < 0 ? 0x27486bU : 0xb23c2eU};
    shape.face({-1.7F, 0.6F, 0}, {0, 0.5F, 0.55F}, {0, 0, 0.35F}, {-1.2F, 0, 0}, hull);
    shape.face({1.5F, 0.55F, 0.3F}, {0, 0.5F, 0.55F}, {0, 0, 0.35F}, {1.3F, 0, 0.2F}, hull);
    shape.face({-1.7F, 0.6F, 0}, {0, 0.5F, 0.55F}, {1.5F, 0.55F, 0.3F}, {0.8F, 0.5F, -0.5F}, timber);
    shape.pole({-0.2F, 0.5F, 0}, {-0.2F, 3.6F, 0}, 0.06F, 0.04F, dark_timber);
    shape.face({-0.1F, 0.9F, 0}, {1.4F, 0.9F, 0.2F}, {-0.1F, 3.5F, 0}, chalk);
    shape.face({-0.3F, 0.8F, 0}, {-1.55F, 0.75F, 0}, {-0.3F, 3.1F, 0}, {0xf0cf8a});
}

void add_tent(FeatureBuilder& shape) {
    constexpr Colour canvas{0xe07a3c};
    for (const auto side : {-1.4F, 1.4F}) {
        shape.face({side, 0, 1.1F}, {0, 1.8F, 1.1F}, {0, 1.8F, -1.1F}, {side, 0, -1.1F}, canvas);
    }
    shape.face({-1.4F, 0, 1.1F}, {1.4F, 0, 1.1F}, {0, 1.8F, 1.1F}, canvas);
    shape.window({-0.3F, 0, 1.13F}, 0.6F, 1);
}

void add_stall(FeatureBuilder& shape) {
    shape.box({-1.3F, 0, 0}, {1.3F, 0.85F, 0.8F}, timber);
    shape.box({-1.3F, 0, -0.8F}, {1.3F, 2.2F, -0.7F}, dark_timber);
    for (int stripe = 0; stripe < 6; ++stripe) {
        const auto left = -1.5F + (0.5F * static_cast<float>(stripe));
        const auto cloth = stripe % 2 == 0 ? signal_red : chalk;
        shape.face({left, 2.1F, 0.7F}, {left + 0.5F, 2.1F, 0.7F}, {left + 0.5F, 2.7F, -0.8F},
                   {left, 2.7F, -0.8F}, cloth);
        shape.face({left, 2.1F, 0.7F}, {left + 0.5F, 2.1F, 0.7F}, {left + 0.25F, 1.85F, 0.7F}, cloth);
    }
    for (const auto x : {-1.3F, 1.3F}) {
        shape.pole({x, 0, 0.65F}, {x, 2.1F, 0.65F}, 0.06F, 0.06F, dark_timber);
        shape.lump({0.55F * x, 0.85F, 0.4F}, 0.32F, 0.25F, {x < 0 ? 0xa9c9d6U : 0xffd257U});
    }
    shape.window({-0.15F, 1.25F, -0.6F}, 0.3F, 0.35F);
}

void add_signpost(FeatureBuilder& shape) {
    shape.pole({}, {0, 2.1F, 0}, 0.11F, 0.09F, dark_timber);
    for (const auto& [y, way] : {std::pair{1.6F, 1.F}, {1.1F, -1.F}}) {
        shape.face({-0.35F * way, y, 0.12F}, {0.6F * way, y, 0.12F}, {0.6F * way, y + 0.38F, 0.12F},
                   {-0.35F * way, y + 0.38F, 0.12F}, chalk);
        shape.face({0.6F * way, y, 0.12F}, {0.9F * way, y + 0.19F, 0.12F}, {0.6F * way, y + 0.38F, 0.12F},
                   chalk);
    }
}

} // namespace

void add_building(FeatureBuilder& shape, Feature feature) {
    switch (feature) {
    case Feature::house:
        return add_house(shape);
    case Feature::church:
        return add_church(shape);
    case Feature::lighthouse:
        return add_lighthouse(shape);
    case Feature::crane:
        return add_crane(shape);
    case Feature::crates:
        return add_crates(shape);
    case Feature::fence:
        return add_fence(shape);
    case Feature::lamp:
        return add_lamp(shape);
    case Feature::sailing_boat:
        return add_sailing_boat(shape);
    case Feature::buoy:
        shape.lump({}, 0.42F, 0.3F, chalk);
        return shape.cone({0, 0.2F, 0}, 0.3F, 1, signal_red);
    case Feature::tent:
        return add_tent(shape);
    case Feature::stall:
        return add_stall(shape);
    case Feature::signpost:
        return add_signpost(shape);
    default:
        return add_hall(shape, 1.3F, 1.6F, timber, {0x7a3a2c});
    }
}

} // namespace creel
