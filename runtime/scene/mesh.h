#pragma once

#include "content/art/image.h"
#include "content/model/values/colour.h"
#include "runtime/scene/geometry.h"

#include <vector>

namespace creel {

inline constexpr Colour white{0xffffff};

/// Red, green, blue and opacity, from 0 to 1.
using Paint = glm::vec4;

Paint paint(Colour colour, float opacity = 1);
/// Without its opacity.
Colour colour_of(const Paint& colour);
Paint mix(const Paint& from, const Paint& to, float share);
Paint brightened(const Paint& colour, float factor);
/// Shaded by how a surface faces the light from above. The normal has length 1.
Paint lit(const Paint& colour, const Vec3& normal);

/// Lengths are feet: x to the right, y up, z towards the viewer.
struct Vertex {
    Vec3 position;
    Paint colour;
    /// How far it swings along x and z, for a beating tail or swaying weed.
    Vec2 sway;
    /// Where it is on the mesh's texture, and in z whether that applies at all.
    Vec3 texel;
};

/// Triangles with the light painted in, so that drawing them costs little without a GPU.
class Mesh {
public:
    void triangle(const Vertex& a, const Vertex& b, const Vertex& c);
    void quad(const Vertex& a, const Vertex& b, const Vertex& c, const Vertex& d);
    /// A triangle shaded by how it faces the light from above.
    void facet(const Vec3& a, const Vec3& b, const Vec3& c, const Paint& colour);
    void facet(const Vec3& a, const Vec3& b, const Vec3& c, const Vec3& d, const Paint& colour);
    /// A disc that faces the viewer.
    void disc(const Vec3& centre, float radius, int sides, const Paint& inner, const Paint& outer);
    /// A thin three-sided rod through the points, tapering from one radius to the other.
    void tube(const std::vector<Vec3>& points, float first_radius, float last_radius, const Paint& colour);

    std::vector<Vertex>& vertices() { return vertices_; }
    const std::vector<Vertex>& vertices() const { return vertices_; }

    /// Null for all but a studio's own models. The poses of one model share it.
    const ImagePtr& texture() const { return texture_; }
    void set_texture(ImagePtr texture) { texture_ = std::move(texture); }

private:
    ImagePtr texture_;
    std::vector<Vertex> vertices_;
};

/// A mesh never changes, so its address is its id: a front end uploads each one once.
using MeshPtr = std::shared_ptr<const Mesh>;

/// From −1 to 1, and always the same for the same two numbers.
float jitter(int first, int second);

} // namespace creel
