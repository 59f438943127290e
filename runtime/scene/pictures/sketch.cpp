#include "runtime/scene/pictures/sketch.h"

#include "runtime/scene/pictures/canvas.h"

#include <cmath>

namespace creel {
namespace {

Vec2 on_circle(float degrees) {
    return {std::cos(glm::radians(degrees)), std::sin(glm::radians(degrees))};
}

} // namespace

void Sketch::shape(const std::vector<Vec2>& points, Colour colour) {
    const auto corner = [&](std::size_t index) { return Vertex{{points[index] / 100.F, 0}, paint(colour)}; };
    for (std::size_t last = 2; last < points.size(); ++last) {
        mesh_.triangle(corner(0), corner(last - 1), corner(last));
    }
}

void Sketch::oval(Vec2 middle, Vec2 radii, Colour colour) {
    const auto sides = radii.x > 8 ? 24 : 10;
    std::vector<Vec2> rim;
    rim.reserve(static_cast<std::size_t>(sides));
    for (int corner = 0; corner < sides; ++corner) {
        rim.push_back(middle +
                      (radii * on_circle(360.F * static_cast<float>(corner) / static_cast<float>(sides))));
    }
    shape(rim, colour);
}

void Sketch::block(Vec2 least, Vec2 most, Colour colour) {
    shape({least, {most.x, least.y}, most, {least.x, most.y}}, colour);
}

void Sketch::stroke(const std::vector<Vec2>& points, float width, Colour colour) {
    for (std::size_t index = 0; index < points.size(); ++index) {
        dot(points[index], width / 2, colour);
        if (index > 0) {
            const auto along = glm::normalize(points[index] - points[index - 1]) * (width / 2);
            const Vec2 across(-along.y, along.x);
            shape({points[index - 1] + across, points[index] + across, points[index] - across,
                   points[index - 1] - across},
                  colour);
        }
    }
}

void Sketch::arc(Vec2 middle, float radius, float from_degrees, float to_degrees, float width,
                 Colour colour) {
    constexpr int pieces = 14;
    std::vector<Vec2> points;
    for (int piece = 0; piece <= pieces; ++piece) {
        points.push_back(middle + (radius * on_circle(std::lerp(from_degrees, to_degrees,
                                                                static_cast<float>(piece) / pieces))));
    }
    stroke(points, width, colour);
}

Image Sketch::finished(int side) const {
    Canvas canvas(side, side);
    canvas.draw(mesh_, [](const Vec3& point) { return point; });
    return canvas.finished();
}

Colour lighter(Colour colour, float share) {
    return colour_of(mix(paint(colour), paint(white), share));
}

Colour darker(Colour colour, float share) {
    return colour_of(brightened(paint(colour), 1 - share));
}

} // namespace creel
