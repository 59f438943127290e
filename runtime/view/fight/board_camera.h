#pragma once

#include <QRectF>
#include <QVector3D>

namespace creel {

/// Looks down on the diorama at a slant, from as near as shows all that it is asked to.
class BoardCamera {
public:
    static constexpr float field_of_view = 30;
    /// Degrees below the horizon.
    static constexpr float pitch = 58;

    /// `clear` is the part of the viewport that no panel covers.
    void set_viewport(QSizeF pixels, const QRectF& clear);
    /// `ground` is in x and z. A share of 1 cuts to the new view, and less glides toward it.
    void frame(const QRectF& ground, float share);

    QVector3D position() const { return position_; }
    QPointF to_screen(const QVector3D& point) const { return project(position_, point); }

private:
    QPointF project(const QVector3D& eye, const QVector3D& point) const;
    float focal_length() const;

    QSizeF viewport_{480, 720};
    QRectF clear_{0, 0, 480, 720};
    QVector3D position_{0, 20, 12};
};

} // namespace creel
