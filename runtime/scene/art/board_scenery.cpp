#include "runtime/scene/art/board_scenery.h"

#include "runtime/scene/art/features.h"
#include "runtime/scene/art/solids.h"

#include <algorithm>
#include <cmath>

namespace creel {
namespace {

/// A person is about a cell tall.
constexpr float board_feature_size = 0.55F;

/// How far a shore has moved toward the middle, as a share of half the board, at a distance beyond its side.
float narrowing(Setting setting, float beyond) {
    switch (setting) {
    case Setting::river:
    case Setting::marsh:
        return 0.45F * std::min(1.F, beyond / 2.5F);
    case Setting::lake:
    case Setting::coast:
        return -0.1F * beyond;
    case Setting::harbour:
        return 0;
    default:
        return std::min(1.03F, 3 * beyond);
    }
}

} // namespace

BoardScenery::BoardScenery(const Board& board, float stretch, const Surroundings& around)
    : around_(around), least_(Vec2(1, stretch) * -0.56F),
      most_(Vec2(1, stretch) * (Vec2(board.width, board.height) - 0.44F)) {
    for (const auto side : {-1.F, 1.F}) {
        if (around.setting == Setting::open_sea || (side < 0 && around.is_salty())) {
            continue;
        }
        const auto z_at = [least = least_, most = most_, side, setting = around.setting](float x) {
            const auto beyond = std::max({0.F, least.x - x, x - most.x});
            const auto share = narrowing(setting, beyond);
            const auto winding = share > 1 || setting == Setting::harbour
                                     ? 0
                                     : std::min(1.F, beyond / 3) * 0.6F * std::sin((0.5F * x) + side);
            return ((least.y + most.y) / 2) + (side * (1 - share) * (most.y - least.y) / 2) + winding;
        };
        shores_.push_back({z_at, side});
    }
}

Mesh BoardScenery::mesh(const Rect& area, const Vec3& angler) const {
    Mesh mesh;
    const auto& furnishing = furnishing_of(around_.setting);
    for_each_site(area, 1.55F, [&](const Vec3& site, int seed) {
        const auto footing = footing_at(site);
        const auto chance = jitter(seed, 3);
        if (!footing || glm::distance(site, angler) < 1.3F) {
            return;
        }
        // What is tall stands only where it hides no cell.
        const bool has_room = distance_to(site) > (site.z > most_.y ? 2.2F : site.z < least_.y ? 0.8F : 1.4F);
        if (footing == Footing::land && chance > -0.55F) {
            const bool is_tall = has_room && chance > 0.2F;
            add_feature(mesh, pick(is_tall ? furnishing.tall : furnishing.low, seed), around_,
                        {site + Vec3(0, Shoreline().height, 0), board_feature_size, seed});
        } else if (footing == Footing::water && has_room && chance > 0.86F && !furnishing.afloat.empty()) {
            add_feature(mesh, pick(furnishing.afloat, seed), around_,
                        {site - Vec3(0, 0.1F, 0), board_feature_size, seed});
        }
    });
    add_border(mesh, area);
    for (const auto& shore : shores_) {
        add_land(mesh, around_, shore, area, {least_.x - 0.35F, least_.x, most_.x, most_.x + 0.35F});
    }
    add_water(mesh, around_, area, 1.7F);
    return mesh;
}

std::optional<Footing> BoardScenery::footing_at(const Vec3& point) const {
    auto inland = -100.F;
    for (const auto& shore : shores_) {
        inland = std::max(inland, shore.inland(point));
    }
    if (distance_to(point) < 0.45F || std::abs(inland) < 0.3F) {
        return std::nullopt;
    }
    return inland > 0 ? Footing::land : Footing::water;
}

float BoardScenery::distance_to(const Vec3& point) const {
    return std::max({least_.x - point.x, point.x - most_.x, least_.y - point.z, point.z - most_.y});
}

/// Stones or floats show where the board ends, wherever the water goes on.
void BoardScenery::add_border(Mesh& mesh, const Rect& area) const {
    const auto add = [&](float x, float z, const Vec3& outwards) {
        const Vec3 place(x, -0.08F, z);
        const auto seed = static_cast<int>(std::lround((x * 37) + (z * 11)));
        if (!area.contains({x, z}) || footing_at(place + outwards) == Footing::land) {
            return;
        }
        const auto colour = !around_.is_salty() ? around_.rock : seed % 2 == 0 ? Colour{0xff7a3c} : white;
        solids::lump(mesh, place + (0.16F * outwards),
                     around_.is_salty() ? 0.11F : 0.19F + (0.05F * jitter(seed, 1)), 0.2F,
                     around_.seen(colour), seed);
    };
    const glm::ivec2 cells(most_ - least_);
    for (int x = 0; x <= cells.x; ++x) {
        add(static_cast<float>(x) - 0.5F, least_.y, -0.6F * z_axis);
        add(static_cast<float>(x) - 0.5F, most_.y, 0.6F * z_axis);
    }
    for (int z = 0; z < cells.y; ++z) {
        add(least_.x, least_.y + 0.56F + static_cast<float>(z), -0.6F * x_axis);
        add(most_.x, least_.y + 0.56F + static_cast<float>(z), 0.6F * x_axis);
    }
}

} // namespace creel
