#include "runtime/scene/mesh.h"

#include "runtime/core/random.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace creel {

Paint paint(Colour colour, float opacity) {
    const auto channel = [colour](unsigned shift) {
        return static_cast<float>((colour.rgb >> shift) & 0xffU) / 255;
    };
    return {channel(16), channel(8), channel(0), opacity};
}

Colour colour_of(const Paint& colour) {
    const auto byte = [](float channel) {
        return static_cast<std::uint32_t>(std::lround(255 * std::clamp(channel, 0.F, 1.F)));
    };
    return {(byte(colour.x) << 16U) | (byte(colour.y) << 8U) | byte(colour.z)};
}

Paint mix(const Paint& from, const Paint& to, float share) {
    return from + ((to - from) * std::clamp(share, 0.F, 1.F));
}

Paint brightened(const Paint& colour, float factor) {
    return {Vec3(colour) * factor, colour.w};
}

Paint lit(const Paint& colour, const Vec3& normal) {
    return brightened(colour, 0.8F + (0.36F * glm::dot(normal, Vec3{0.25F, 0.78F, 0.57F})));
}

void Mesh::triangle(const Vertex& a, const Vertex& b, const Vertex& c) {
    vertices_.insert(vertices_.end(), {a, b, c});
}

void Mesh::quad(const Vertex& a, const Vertex& b, const Vertex& c, const Vertex& d) {
    triangle(a, b, c);
    triangle(a, c, d);
}

void Mesh::facet(const Vec3& a, const Vec3& b, const Vec3& c, const Paint& colour) {
    // Either side may face the viewer, since fish turn round; the side that does is the one to light.
    auto normal = normal_of((b - a), (c - a));
    normal *= normal.z < 0 ? -1.F : 1.F;
    const auto shade = lit(colour, normal);
    triangle({a, shade}, {b, shade}, {c, shade});
}

void Mesh::facet(const Vec3& a, const Vec3& b, const Vec3& c, const Vec3& d, const Paint& colour) {
    facet(a, b, c, colour);
    facet(a, c, d, colour);
}

void Mesh::disc(const Vec3& centre, float radius, int sides, const Paint& inner, const Paint& outer) {
    const auto rim = [&](int corner) {
        const auto angle =
            2 * std::numbers::pi_v<float> * static_cast<float>(corner) / static_cast<float>(sides);
        return Vertex{centre + (Vec3(std::cos(angle), std::sin(angle), 0) * radius), outer};
    };
    for (int side = 0; side < sides; ++side) {
        triangle({centre, inner}, rim(side), rim(side + 1));
    }
}

void Mesh::tube(const std::vector<Vec3>& points, float first_radius, float last_radius, const Paint& colour) {
    const auto corner = [&](std::size_t index, int side) {
        const auto along =
            points[std::min(index + 1, points.size() - 1)] - points[index == 0 ? 0 : index - 1];
        const auto across = unit({-along.y, along.x, 0});
        const auto radius = std::lerp(first_radius, last_radius,
                                      static_cast<float>(index) / static_cast<float>(points.size() - 1));
        return points[index] +
               ((side % 3 == 1 ? Vec3(0, 0, 1) : across * (side % 3 == 0 ? 1.F : -1.F)) * radius);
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
