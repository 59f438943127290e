#pragma once

#include "content/model/colour.h"

#include <QColor>
#include <QImage>
#include <QVector2D>
#include <QVector3D>
#include <QVector4D>

#include <vector>

namespace creel {

inline constexpr Colour white{0xffffff};

/// Red, green, blue and opacity, from 0 to 1.
using Paint = QVector4D;

Paint paint(Colour colour, float opacity = 1);
QColor to_qcolor(const Paint& colour);
Paint mix(const Paint& from, const Paint& to, float share);
Paint brightened(const Paint& colour, float factor);
/// Shaded by how a surface faces the light from above. The normal has length 1.
Paint lit(const Paint& colour, const QVector3D& normal);

/// Lengths are feet: x to the right, y up, z towards the viewer.
struct Vertex {
    QVector3D position;
    Paint colour;
    /// How far it swings along x and z, for a beating tail or swaying weed.
    QVector2D sway;
    /// Where it is on the mesh's texture, and in z whether that applies at all.
    QVector3D texel;
};

/// Triangles with the light painted in, so that drawing them costs little without a GPU.
class Mesh {
public:
    void triangle(const Vertex& a, const Vertex& b, const Vertex& c);
    void quad(const Vertex& a, const Vertex& b, const Vertex& c, const Vertex& d);
    /// A triangle shaded by how it faces the light from above.
    void facet(const QVector3D& a, const QVector3D& b, const QVector3D& c, const Paint& colour);
    void facet(const QVector3D& a, const QVector3D& b, const QVector3D& c, const QVector3D& d,
               const Paint& colour);
    /// A disc that faces the viewer.
    void disc(const QVector3D& centre, float radius, int sides, const Paint& inner, const Paint& outer);
    /// A thin three-sided rod through the points, tapering from one radius to the other.
    void tube(const std::vector<QVector3D>& points, float first_radius, float last_radius,
              const Paint& colour);

    std::vector<Vertex>& vertices() { return vertices_; }
    const std::vector<Vertex>& vertices() const { return vertices_; }

    /// Null for all but a studio's own models.
    const QImage& texture() const { return texture_; }
    void set_texture(const QImage& texture) { texture_ = texture; }

private:
    QImage texture_;
    std::vector<Vertex> vertices_;
};

inline QVector3D uniform(float scale) {
    return {scale, scale, scale};
}

/// From −1 to 1, and always the same for the same two numbers.
float jitter(int first, int second);

} // namespace creel
