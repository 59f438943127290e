#include "runtime/view/camera.h"

#include <QtMath>

#include <algorithm>

namespace creel {

void Camera::cut_to(const Shot& shot) {
    shake_ = 0;
    approach(shot, 1);
}

void Camera::glide_to(const Shot& shot, float seconds) {
    shake_ = std::max(0.F, shake_ - (3.5F * seconds));
    approach(shot, 1 - std::exp((shot.tracks ? -6.F : -12.F) * seconds));
}

void Camera::approach(const Shot& shot, float share) {
    const auto aspect = static_cast<float>(viewport_.width() / viewport_.height());
    height_ = std::lerp(height_, std::max(shot.height, shot.width / aspect), share);
    screen_share_ = std::lerp(screen_share_, shot.screen_share, share);
    subject_depth_ = std::lerp(subject_depth_, shot.depth, shot.tracks ? 1 : share);
    const auto lowest = shot.floor + (0.16F * height_) - (height_ / 2);
    depth_ = std::min(subject_depth_ + ((0.5F - screen_share_) * height_), lowest);
}

QVector3D Camera::position() const {
    const auto distance = height_ / 2 / std::tan(qDegreesToRadians(field_of_view / 2));
    return {0.35F * shake_ * std::sin(shake_ * 22), -depth_, distance};
}

QPointF Camera::to_screen(float x, float depth) const {
    return {(viewport_.width() / 2) + (x * pixels_per_foot()), (depth - top()) * pixels_per_foot()};
}

} // namespace creel
