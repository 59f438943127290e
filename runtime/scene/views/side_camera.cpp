#include "runtime/scene/views/side_camera.h"

#include <algorithm>
#include <cmath>

namespace creel {

void SideCamera::cut_to(const Shot& shot) {
    shake_ = 0;
    approach(shot, 1);
}

void SideCamera::glide_to(const Shot& shot, float seconds) {
    shake_ = std::max(0.F, shake_ - (3.5F * seconds));
    approach(shot, 1 - std::exp((shot.tracks ? -6.F : -12.F) * seconds));
}

void SideCamera::approach(const Shot& shot, float share) {
    const auto aspect = viewport_.x / viewport_.y;
    height_ = std::lerp(height_, std::max(shot.height, shot.width / aspect), share);
    screen_share_ = std::lerp(screen_share_, shot.screen_share, share);
    subject_depth_ = std::lerp(subject_depth_, shot.depth, shot.tracks ? 1 : share);
    const auto lowest = shot.floor + (0.16F * height_) - (height_ / 2);
    depth_ = std::min(subject_depth_ + ((0.5F - screen_share_) * height_), lowest);
}

Camera SideCamera::camera() const {
    const auto distance = height_ / 2 / std::tan(glm::radians(Camera::field_of_view / 2));
    return {{0.35F * shake_ * std::sin(shake_ * 22), -depth_, distance}};
}

Vec2 SideCamera::to_screen(float x, float depth) const {
    return {(viewport_.x / 2) + (x * pixels_per_foot()), (depth - top()) * pixels_per_foot()};
}

} // namespace creel
