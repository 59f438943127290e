#include "runtime/scene/views/board_camera.h"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>
#include <limits>

namespace creel {
namespace {

/// Degrees below the horizon.
constexpr float board_pitch = 58;

Vec3 backwards() {
    return {0, std::sin(glm::radians(board_pitch)), std::cos(glm::radians(board_pitch))};
}

Vec3 upwards() {
    return {0, backwards().z, -backwards().y};
}

Vec3 on_ground(Vec2 point) {
    return {point.x, 0, point.y};
}

} // namespace

void BoardCamera::set_viewport(Vec2 pixels, const Rect& room) {
    viewport_ = pixels;
    room_ = room.size.y > viewport_.y / 8 && room.size.x > 0 ? room : Rect{{}, viewport_};
}

void BoardCamera::frame(const Rect& ground, float share) {
    auto target = on_ground(ground.centre());
    auto distance = 3 * std::max(ground.size.x, ground.size.y);
    // Perspective makes the fit awkward to solve for, but a few corrections find it.
    for (int round = 0; round < 6; ++round) {
        const auto seen = project(target + (backwards() * distance), ground);
        target += upwards() * ((room_.centre().y - seen.centre().y) * distance / focal_length());
        distance = std::max(7.F, distance * std::max(seen.size.x / room_.size.x, seen.size.y / room_.size.y));
    }
    position_ += (target + (backwards() * distance) - position_) * share;
}

Camera BoardCamera::camera() const {
    return {position_, board_pitch};
}

Vec2 BoardCamera::to_ground(Vec2 pixel) const {
    const auto off_centre = (pixel - (viewport_ / 2.F)) / focal_length();
    const auto ray = (x_axis * off_centre.x) - (upwards() * off_centre.y) - backwards();
    const auto hit = position_ - (ray * (position_.y / std::min(-0.1F, ray.y)));
    return {hit.x, hit.z};
}

Vec2 BoardCamera::project(const Vec3& eye, const Vec3& point) const {
    const auto way = point - eye;
    const auto scale = focal_length() / std::max(0.1F, -glm::dot(way, backwards()));
    return (viewport_ / 2.F) + (Vec2(way.x, -glm::dot(way, upwards())) * scale);
}

Rect BoardCamera::project(const Vec3& eye, const Rect& ground) const {
    Vec2 least(std::numeric_limits<float>::max());
    auto most = -least;
    for (const auto& shares : {Vec2(0, 0), Vec2(1, 0), Vec2(0, 1), Vec2(1, 1)}) {
        const auto corner = project(eye, on_ground(ground.corner + (ground.size * shares)));
        least = glm::min(least, corner);
        most = glm::max(most, corner);
    }
    return {least, most - least};
}

float BoardCamera::focal_length() const {
    return viewport_.y / 2 / std::tan(glm::radians(Camera::field_of_view / 2));
}

} // namespace creel
