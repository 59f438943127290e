#include "runtime/scene/views/angler_view.h"

#include "content/model/asset_uses.h"
#include "content/model/kinds/project.h"
#include "runtime/core/ticks.h"
#include "runtime/scene/art/colours.h"
#include "runtime/scene/art/tackle_art.h"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace creel {
namespace {

/// The float leaves the rod's tip at this share of a cast.
constexpr float release_share = 0.42F;

/// Degrees above the level: back over the shoulder, then sharply forward.
float rod_angle(float cast) {
    const auto back = glm::smoothstep(0.F, 0.3F, cast) - glm::smoothstep(0.3F, 0.5F, cast);
    const auto through = glm::smoothstep(0.35F, 0.5F, cast) - glm::smoothstep(0.5F, 1.F, cast);
    return 48 + (85 * back) - (28 * through);
}

} // namespace

float cast_share(const Shown& shown) {
    constexpr float seconds = 0.8F;
    return shown.stage != Stage::playing
               ? 1
               : std::min(1.F, (static_cast<float>(shown.run->cast().tick) + shown.tick_fraction) /
                                   (seconds * ticks_per_second));
}

Vec3 AnglerView::draw(const Pose& pose, const Surroundings& around) {
    constexpr int joints = 7;
    const auto& look = shown_.content->project()->as<Project>().angler;
    const bool holds_catch = pose.acting.motion == Motion::landed;
    const auto way = pose.target - pose.feet;
    const auto facing = glm::angleAxis(std::atan2(way.x, way.z), y_axis);
    const auto breath = 1 + (0.012F * std::sin(2 * pose.acting.seconds));
    const auto body = around.in_light({.position = pose.feet,
                                       .scale = Vec3(1, breath, 1) * pose.height,
                                       .rotation = facing * turned(x_axis, -14 * pose.tension)});
    if (const auto model = usable_asset(*shown_.content, AssetType::model, look.model)) {
        models_.place(model, Fit::person, look.heading, look.clips, pose.acting, body);
    } else {
        const std::pair wanted(Person{look.coat}, holds_catch ? Arms::raised : Arms::forward);
        if (std::exchange(built_, wanted) != wanted) {
            body_.set_mesh(person_mesh(wanted.first, wanted.second));
        }
        body_.place(body);
    }
    auto point = pose.feet + (body.rotation * rod_grip * pose.height);
    const auto quiver = 2.5F * pose.tension * std::sin(23 * pose.acting.seconds);
    for (int joint = 0; joint < joints && !holds_catch; ++joint) {
        const auto along = static_cast<float>(joint) / (joints - 1);
        const auto angle = rod_angle(pose.cast) + (22 * pose.tension) -
                           ((10 + (115 * pose.tension) + quiver) * along * along);
        const auto next = point + (facing * turned(x_axis, -angle) * z_axis * (1.35F * pose.height / joints));
        draw_cord(point, next, pose.height * (0.045F - (0.028F * along)),
                  paint({joint == 0 ? 0xc79a62U : 0x4a3222U}));
        point = next;
    }
    return point;
}

void AnglerView::draw_line(const Vec3& from, const Vec3& to, float tension, float width) {
    constexpr int pieces = 8;
    const auto sag =
        std::max(0.F, 1 - (3 * tension)) * 0.16F * glm::length(Vec2(to.x - from.x, to.z - from.z));
    const auto colour = mix(paint({0xf2f6f8}), paint(alarm_colour), (2 * tension) - 0.9F);
    const auto point = [&](int piece) {
        const auto along = static_cast<float>(piece) / pieces;
        return glm::mix(from, to, along) - Vec3(0, 4 * sag * along * (1 - along), 0);
    };
    for (int piece = 0; piece < pieces; ++piece) {
        draw_cord(point(piece), point(piece + 1), width * (1 + std::max(0.F, tension - 0.5F)), colour);
    }
}

void AnglerView::draw_float(const Pose& pose, const Vec3& tip, float dip, float line_width) {
    const auto flown = std::clamp((pose.cast - release_share) / (splash_share - release_share), 0.F, 1.F);
    const auto bob = (0.022F * std::sin(4 * pose.acting.seconds)) - (0.2F * dip);
    const auto place =
        glm::mix(tip - Vec3(0, 0.4F * pose.height, 0), pose.target + Vec3(0, bob * pose.height, 0), flown) +
        Vec3(0, 3 * pose.height * flown * (1 - flown), 0);
    if (!float_.mesh) {
        float_.set_mesh(bobber_mesh());
    }
    float_.place({.position = place, .scale = uniform(0.75F * pose.height)});
    draw_line(tip, place + Vec3(0, 0.24F * pose.height, 0), 0.3F * dip, line_width);
}

void AnglerView::gather_into(Scene& scene) {
    gather(scene.solids, {&body_, &cords_, &float_});
}

void AnglerView::draw_cord(const Vec3& from, const Vec3& to, float width, const Paint& colour) {
    if (!cords_.mesh) {
        cords_.set_mesh(cord_mesh());
    }
    if (from != to) {
        cords_.place({.position = from,
                      .scale = {glm::distance(from, to), width / 2, width / 2},
                      .rotation = Rotation(x_axis, to - from),
                      .tint = colour,
                      .tint_share = 1});
    }
}

} // namespace creel
