#pragma once

#include "runtime/scene/mesh.h"

#include <array>
#include <functional>

namespace creel {

/// Paints triangles without a graphics card.
class Canvas {
public:
    /// Gives a vertex's place on the picture, from 0 to 1 with y down, and in z how near it is.
    using Projection = std::function<Vec3(const Vec3&)>;

    Canvas(int width, int height);

    void fill(const Paint& colour);
    /// Keeps the nearest at each pixel, and the last of those that are as near. What is see-through is
    /// blended, and hides nothing.
    void draw(const Mesh& mesh, const Projection& project, bool is_see_through = false);
    Image finished() const;

private:
    void draw_triangle(std::span<const Vertex, 3> face, const std::array<Vec3, 3>& corners,
                       const Image* texture, bool is_see_through);
    void put(int x, int y, const Paint& colour);

    /// Painted this many times larger and then shrunk, which smooths the edges and leaves no seams.
    int oversampling_;
    Image image_;
    std::vector<float> nearest_;
};

} // namespace creel
