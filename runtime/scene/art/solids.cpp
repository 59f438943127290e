#include "runtime/scene/art/solids.h"

#include <array>
#include <cmath>
#include <numbers>

namespace creel::solids {
namespace {

constexpr float glyph_width = 0.5F;
constexpr float glyph_advance = 0.85F;

Vec3 around(int corner, int corners, float turn = 0) {
    const auto angle = turn + (2 * std::numbers::pi_v<float> * static_cast<float>(corner % corners) /
                               static_cast<float>(corners));
    return {std::cos(angle), 0, std::sin(angle)};
}

} // namespace

void face(Mesh& mesh, const Vec3& a, const Vec3& b, const Vec3& c, const Paint& colour) {
    auto normal = normal_of((b - a), (c - a));
    normal *= glm::dot(normal, Vec3{0, 0.82F, 0.57F}) < 0 ? -1.F : 1.F;
    const auto lit = brightened(colour, 0.66F + (0.42F * glm::dot(normal, Vec3{-0.45F, 0.82F, 0.35F})));
    mesh.triangle({a, lit}, {b, lit}, {c, lit});
}

void face(Mesh& mesh, const Vec3& a, const Vec3& b, const Vec3& c, const Vec3& d, const Paint& colour) {
    face(mesh, a, b, c, colour);
    face(mesh, a, c, d, colour);
}

void box(Mesh& mesh, const Vec3& least, const Vec3& most, const Paint& top, const Paint& sides) {
    const std::array corners{Vec3(least.x, most.y, least.z), Vec3(least.x, most.y, most.z), most,
                             Vec3(most.x, most.y, least.z)};
    const Vec3 down(0, least.y - most.y, 0);
    for (std::size_t side = 0; side < 3; ++side) {
        face(mesh, corners[side], corners[side + 1], corners[side + 1] + down, corners[side] + down, sides);
    }
    face(mesh, corners[0], corners[1], corners[2], corners[3], top);
}

void lump(Mesh& mesh, const Vec3& base, float radius, float height, const Paint& colour, int seed) {
    constexpr int corners = 6;
    const auto point = [&](int corner, bool shoulder) {
        const auto rough = 1 + (0.14F * jitter(seed, (corner % corners) + (shoulder ? corners : 0)));
        const auto out = around(corner, corners, 3 * jitter(seed, 20)) * radius * rough;
        return base + (shoulder ? (out * 0.68F) + Vec3(0, 0.72F * height * rough, 0) : out);
    };
    for (int corner = 0; corner < corners; ++corner) {
        face(mesh, point(corner, false), point(corner + 1, false), point(corner + 1, true),
             point(corner, true), colour);
        face(mesh, point(corner, true), point(corner + 1, true), base + Vec3(0, height, 0), colour);
    }
}

void pole(Mesh& mesh, const Vec3& from, const Vec3& to, float first_radius, float last_radius,
          const Paint& colour) {
    const auto along = unit(to - from);
    const auto across = normal_of(along, std::abs(along.y) > 0.9F ? z_axis : y_axis);
    const auto over = glm::cross(across, along);
    const std::array outwards{across, over, -across, -over, across};
    for (std::size_t side = 0; side < 4; ++side) {
        face(mesh, from + (outwards[side] * first_radius), from + (outwards[side + 1] * first_radius),
             to + (outwards[side + 1] * last_radius), to + (outwards[side] * last_radius), colour);
    }
}

void cone(Mesh& mesh, const Vec3& base, float radius, float height, const Paint& colour) {
    constexpr int corners = 7;
    for (int corner = 0; corner < corners; ++corner) {
        face(mesh, base + (around(corner, corners) * radius), base + (around(corner + 1, corners) * radius),
             base + Vec3(0, height, 0), colour);
    }
}

void disc(Mesh& mesh, const Vec3& centre, float radius, const Paint& inner, const Paint& outer) {
    constexpr int corners = 10;
    for (int corner = 0; corner < corners; ++corner) {
        mesh.triangle({centre, inner}, {centre + (around(corner, corners) * radius), outer},
                      {centre + (around(corner + 1, corners) * radius), outer});
    }
}

void ring(Mesh& mesh, const Vec3& centre, float radius, float width, const Paint& colour) {
    constexpr int corners = 16;
    const auto point = [&](int corner, float out) {
        return Vertex{centre + (around(corner, corners) * out), colour};
    };
    for (int corner = 0; corner < corners; ++corner) {
        mesh.quad(point(corner, radius), point(corner + 1, radius), point(corner + 1, radius - width),
                  point(corner, radius - width));
    }
}

void stroke(Mesh& mesh, const Vec3& from, const Vec3& to, float width, const Paint& colour) {
    const auto along = unit(to - from) * (width / 2);
    const Vec3 across(-along.z, 0, along.x);
    mesh.quad({from - along + across, colour}, {to + along + across, colour}, {to + along - across, colour},
              {from - along - across, colour});
}

void figure(Mesh& mesh, const Vec3& corner, std::string_view text, float height, const Paint& colour) {
    // Each glyph is one line through the points of a 3 × 3 grid, numbered row by row.
    constexpr std::array<std::string_view, 11> glyphs{
        "02860", "17", "025368", "0254586", "03528", "203586", "206853", "027", "0286035", "530286", "35417"};
    auto origin = corner;
    const auto point = [&](char number) {
        const auto [row, column] = std::div(number - '0', 3);
        return origin +
               (Vec3(glyph_width * static_cast<float>(column), 0, static_cast<float>(row)) * (height / 2));
    };
    for (const char symbol : text) {
        const auto glyph = symbol == '+'   ? glyphs.back()
                           : symbol == '-' ? "35"
                                           : glyphs.at(static_cast<std::size_t>(symbol - '0'));
        for (std::size_t next = 1; next < glyph.size(); ++next) {
            stroke(mesh, point(glyph[next - 1]), point(glyph[next]), height * 0.19F, colour);
        }
        origin += Vec3(glyph_advance * height, 0, 0);
    }
}

float figure_width(std::string_view text, float height) {
    return ((static_cast<float>(text.size() - 1) * glyph_advance) + glyph_width) * height;
}

} // namespace creel::solids
