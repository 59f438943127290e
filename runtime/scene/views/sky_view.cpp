#include "runtime/scene/views/sky_view.h"

#include "runtime/scene/art/horizon.h"
#include "runtime/scene/art/tackle_art.h"

#include <glm/common.hpp>

#include <cmath>

namespace creel {
namespace {

Vec3 moved_by(const Placement& frame, const Vec3& point) {
    return frame.position + (frame.rotation * (point * frame.scale));
}

} // namespace

void SkyView::draw_horizon(const Surroundings& around, const Placement& where, float time) {
    if (built_for_ != around) {
        built_for_ = around;
        horizon_.set_mesh(horizon_mesh(around));
    }
    horizon_.place(where);
    if (!wings_.mesh) {
        wings_.set_mesh(strip_mesh());
    }
    for (int bird = 0; bird < 4 && !around.is_dark() && around.cloud_cover() < 0.8F; ++bird) {
        const auto across = (60 * glm::fract((0.014F * time) + 0.45F + (0.05F * jitter(bird, 1)))) - 30;
        const Vec3 body(across, 5.6F + (1.2F * jitter(bird, 2)) + (0.2F * std::sin(time + across)), -1.2F);
        const auto beat = 12 + (26 * std::sin((7 * time) + static_cast<float>(bird)));
        for (const auto angle : {beat, 180 - beat}) {
            wings_.place({.position = moved_by(where, body),
                          .scale = Vec3(0.3F, 0.06F, 1) * where.scale,
                          .rotation = where.rotation * turned(z_axis, angle),
                          .tint = around.seen(Colour{around.is_salty() ? 0xffffffU : 0x39414cU}),
                          .tint_share = 1});
        }
    }
}

void SkyView::draw_weather(const Surroundings& around, const Rect& area, const Placement& plane, float time) {
    const bool is_snow = around.weather == Sky::snow;
    if (!is_snow && around.weather != Sky::rain && around.weather != Sky::storm) {
        return;
    }
    auto& batch = is_snow ? flakes_ : drops_;
    if (!batch.mesh) {
        batch.set_mesh(is_snow ? glow_mesh() : strip_mesh());
    }
    const auto slant = around.weather == Sky::storm ? 0.45F : 0.12F;
    const auto unit = std::sqrt(area.size.x * area.size.y);
    for (int drop = 0; drop < 110; ++drop) {
        const auto fallen =
            glm::fract(jitter(drop, 1) + (time * (is_snow ? 0.13F : 1.3F) * (1 + (0.25F * jitter(drop, 2)))));
        const auto drift = is_snow ? 0.012F * unit * std::sin(time + static_cast<float>(drop))
                                   : slant * fallen * area.size.y;
        const auto point =
            area.corner + (Vec2(glm::fract(jitter(drop, 3) + (drift / area.size.x)), 1 - fallen) * area.size);
        batch.place({.position = moved_by(plane, {point, 0}),
                     .scale = (is_snow ? uniform(0.007F) : Vec3(0.035F, 0.0018F, 1)) * unit,
                     .rotation = plane.rotation * turned(z_axis, 90 + (57 * slant)),
                     .tint = paint(white, is_snow ? 0.95F : 0.4F)});
    }
}

void SkyView::draw_weather(const Surroundings& around, const Camera& camera, Vec2 viewport, float time) {
    constexpr float distance = 5;
    const auto size =
        Vec2(viewport.x / viewport.y, 1) * (2 * distance * std::tan(glm::radians(Camera::field_of_view / 2)));
    const auto tipped = turned(x_axis, -camera.pitch);
    draw_weather(around, {-size / 2.F, size},
                 {.position = camera.position - (tipped * z_axis * distance), .rotation = tipped}, time);
}

void SkyView::gather_into(Scene& scene) {
    gather(scene.solids, {&wings_, &horizon_});
    gather(scene.veils, {&drops_, &flakes_});
}

} // namespace creel
