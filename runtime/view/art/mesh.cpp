#include "runtime/view/art/mesh.h"

#include "runtime/core/random.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace creel {

Paint paint(Colour colour, float opacity) {
    const QColor rgb(colour.rgb);
    return {rgb.redF(), rgb.greenF(), rgb.blueF(), opacity};
}

QColor to_qcolor(const Paint& colour) {
    const auto bounded = [&colour](int channel) { return std::clamp(colour[channel], 0.F, 1.F); };
    return QColor::fromRgbF(bounded(0), bounded(1), bounded(2), bounded(3));
}

Paint mix(const Paint& from, const Paint& to, float share) {
    return from + ((to - from) * std::clamp(share, 0.F, 1.F));
}

Paint brightened(const Paint& colour, float factor) {
    return {colour.toVector3D() * factor, colour.w()};
}

Paint lit(const Paint& colour, const QVector3D& normal) {
    return brightened(colour, 0.8F + (0.36F * QVector3D::dotProduct(normal, {0.25F, 0.78F, 0.57F})));
}

void Mesh::triangle(const Vertex& a, const Vertex& b, const Vertex& c) {
    vertices_.insert(vertices_.end(), {a, b, c});
}

void Mesh::quad(const Vertex& a, const Vertex& b, const Vertex& c, const Vertex& d) {
    triangle(a, b, c);
    triangle(a, c, d);
}

void Mesh::facet(const QVector3D& a, const QVector3D& b, const QVector3D& c, const Paint& colour) {
    // Either side may face the viewer, since fish turn round; the side that does is the one to light.
    auto normal = QVector3D::normal((b - a) * 100, (c - a) * 100);
    normal *= normal.z() < 0 ? -1.F : 1.F;
    const auto shade = lit(colour, normal);
    triangle({a, shade}, {b, shade}, {c, shade});
}

void Mesh::facet(const QVector3D& a, const QVector3D& b, const QVector3D& c, const QVector3D& d,
                 const Paint& colour) {
    facet(a, b, c, colour);
    facet(a, c, d, colour);
}

void Mesh::disc(const QVector3D& centre, float radius, int sides, const Paint& inner, const Paint& outer) {
    const auto rim = [&](int corner) {
        const auto angle =
            2 * std::numbers::pi_v<float> * static_cast<float>(corner) / static_cast<float>(sides);
        return Vertex{centre + (QVector3D(std::cos(angle), std::sin(angle), 0) * radius), outer};
    };
    for (int side = 0; side < sides; ++side) {
        triangle({centre, inner}, rim(side), rim(side + 1));
    }
}

void Mesh::tube(const std::vector<QVector3D>& points, float first_radius, float last_radius,
                const Paint& colour) {
    const auto corner = [&](std::size_t index, int side) {
        const auto along =
            points[std::min(index + 1, points.size() - 1)] - points[index == 0 ? 0 : index - 1];
        const auto across = QVector3D(-along.y(), along.x(), 0).normalized();
        const auto radius = std::lerp(first_radius, last_radius,
                                      static_cast<float>(index) / static_cast<float>(points.size() - 1));
        return points[index] +
               ((side % 3 == 1 ? QVector3D(0, 0, 1) : across * (side % 3 == 0 ? 1.F : -1.F)) * radius);
    };
    for (std::size_t index = 0; index + 1 < points.size(); ++index) {
        for (int side = 0; side < 3; ++side) {
            facet(corner(index, side), corner(index, side + 1), corner(index + 1, side + 1),
                  corner(index + 1, side), colour);
        }
    }
}

float jitter(int first, int second) {
    Random random((static_cast<std::uint32_t>(first) * 7919U) +
                  (static_cast<std::uint32_t>(second) * 104729U));
    return static_cast<float>(random.between(-1000, 1000)) / 1000;
}

} // namespace creel
