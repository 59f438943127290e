#include "runtime/view/fight/board_camera.h"

#include <QPolygonF>
#include <QtMath>

#include <algorithm>

namespace creel {
namespace {

QVector3D backwards() {
    return {0, std::sin(qDegreesToRadians(BoardCamera::pitch)),
            std::cos(qDegreesToRadians(BoardCamera::pitch))};
}

QVector3D upwards() {
    return {0, backwards().z(), -backwards().y()};
}

} // namespace

void BoardCamera::set_viewport(QSizeF pixels, const QRectF& clear) {
    viewport_ = pixels.expandedTo({1, 1});
    clear_ = clear.height() > viewport_.height() / 4 && clear.width() > 0 ? clear : QRectF({}, viewport_);
}

void BoardCamera::frame(const QRectF& ground, float share) {
    const auto on_ground = [](QPointF point) {
        return QVector3D(static_cast<float>(point.x()), 0, static_cast<float>(point.y()));
    };
    auto target = on_ground(ground.center());
    auto distance = 3 * static_cast<float>(std::max(ground.width(), ground.height()));
    // Perspective makes the fit awkward to solve for, but a few corrections find it.
    for (int round = 0; round < 6; ++round) {
        QPolygonF corners;
        for (const auto& corner : QPolygonF(ground)) {
            corners << project(target + (backwards() * distance), on_ground(corner));
        }
        const auto seen = corners.boundingRect();
        target += upwards() *
                  (static_cast<float>(clear_.center().y() - seen.center().y()) * distance / focal_length());
        distance = std::max(7.F, distance * static_cast<float>(std::max(seen.width() / clear_.width(),
                                                                        seen.height() / clear_.height())));
    }
    position_ += (target + (backwards() * distance) - position_) * share;
}

QPointF BoardCamera::project(const QVector3D& eye, const QVector3D& point) const {
    const auto way = point - eye;
    const auto scale = focal_length() / std::max(0.1F, -QVector3D::dotProduct(way, backwards()));
    return {(viewport_.width() / 2) + (way.x() * scale),
            (viewport_.height() / 2) - (QVector3D::dotProduct(way, upwards()) * scale)};
}

float BoardCamera::focal_length() const {
    return static_cast<float>(viewport_.height()) / 2 / std::tan(qDegreesToRadians(field_of_view / 2));
}

} // namespace creel
