#include "runtime/scene/views/tilted_camera.h"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>
#include <limits>

namespace creel {

void TiltedCamera::set_viewport(Vec2 pixels, const Rect& room) {
    viewport_ = pixels;
    room_ = room.size.y > viewport_.y / 8 && room.size.x > 0 ? room : Rect{{}, viewport_};
}

void TiltedCamera::frame(const Rect& ground, float height, float pitch) {
    pitch_ = pitch;
    Vec3 target(ground.centre().x, 0, ground.centre().y);
    auto distance = 3 * std::max(ground.size.x, ground.size.y);
    // Perspective makes the fit awkward to solve for, but a few corrections find it.
    for (int round = 0; round < 8; ++round) {
        const auto seen = project(target + (backwards() * distance), ground, height);
        const auto off_centre = (room_.centre() - seen.centre()) * distance / focal_length();
        target += (upwards() * off_centre.y) - (x_axis * off_centre.x);
        distance = std::max(9.F, distance * std::max(seen.size.x / room_.size.x, seen.size.y / room_.size.y));
    }
    position_ = target + (backwards() * distance);
}

void TiltedCamera::approach(const TiltedCamera& goal, float share) {
    viewport_ = goal.viewport_;
    position_ += (goal.position_ - position_) * share;
    pitch_ = std::lerp(pitch_, goal.pitch_, share);
}

Vec2 TiltedCamera::to_ground(Vec2 pixel) const {
    const auto off_centre = (pixel - (viewport_ / 2.F)) / focal_length();
    const auto ray = (x_axis * off_centre.x) - (upwards() * off_centre.y) - backwards();
    const auto hit = position_ - (ray * (position_.y / std::min(-0.1F, ray.y)));
    return {hit.x, hit.z};
}

Rect TiltedCamera::ground_seen() const {
    const auto least = to_ground({});
    return {least, Vec2(to_ground({viewport_.x, 0}).x, to_ground(viewport_).y) - least};
}

Vec3 TiltedCamera::backwards() const {
    return {0, std::sin(glm::radians(pitch_)), std::cos(glm::radians(pitch_))};
}

Vec3 TiltedCamera::upwards() const {
    return {0, backwards().z, -backwards().y};
}

Vec2 TiltedCamera::project(const Vec3& eye, const Vec3& point) const {
    const auto way = point - eye;
    const auto scale = focal_length() / std::max(0.1F, -glm::dot(way, backwards()));
    return (viewport_ / 2.F) + (Vec2(way.x, -glm::dot(way, upwards())) * scale);
}

Rect TiltedCamera::project(const Vec3& eye, const Rect& ground, float height) const {
    Vec2 least(std::numeric_limits<float>::max());
    auto most = -least;
    for (const auto& shares : {Vec2(0, 0), Vec2(1, 0), Vec2(0, 1), Vec2(1, 1)}) {
        const auto foot = ground.corner + (ground.size * shares);
        const auto corner = project(eye, {foot.x, height * (1 - shares.y), foot.y});
        least = glm::min(least, corner);
        most = glm::max(most, corner);
    }
    return {least, most - least};
}

float TiltedCamera::focal_length() const {
    return viewport_.y / 2 / std::tan(glm::radians(Camera::field_of_view / 2));
}

} // namespace creel
