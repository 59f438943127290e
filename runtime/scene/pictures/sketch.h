#pragma once

#include "runtime/scene/mesh.h"

namespace creel {

/// Flat shapes on a square of 100 by 100, with y down. Each covers those before it.
class Sketch {
public:
    /// It must be seen whole from its first point.
    void shape(const std::vector<Vec2>& points, Colour colour);
    void oval(Vec2 middle, Vec2 radii, Colour colour);
    void dot(Vec2 middle, float radius, Colour colour) { oval(middle, Vec2(radius), colour); }
    void block(Vec2 least, Vec2 most, Colour colour);
    /// With round ends and corners.
    void stroke(const std::vector<Vec2>& points, float width, Colour colour);
    /// Degrees run clockwise from the right.
    void arc(Vec2 middle, float radius, float from_degrees, float to_degrees, float width, Colour colour);

    Image finished(int side) const;

private:
    Mesh mesh_;
};

Colour lighter(Colour colour, float share);
Colour darker(Colour colour, float share);

} // namespace creel
