#include "runtime/scene/pictures/canvas.h"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>
#include <limits>

namespace creel {
namespace {

float side_of(const Vec3& from, const Vec3& to, Vec2 point) {
    return ((to.x - from.x) * (point.y - from.y)) - ((to.y - from.y) * (point.x - from.x));
}

Paint paint_of(std::span<const std::uint8_t, 4> pixel) {
    return Paint(pixel[0], pixel[1], pixel[2], pixel[3]) / 255.F;
}

Paint paint_at(std::span<const Vertex, 3> face, const Vec3& shares, const Image* texture) {
    const auto colour =
        (face[0].colour * shares.x) + (face[1].colour * shares.y) + (face[2].colour * shares.z);
    if (face[0].texel.z <= 0 || texture == nullptr) {
        return colour;
    }
    const auto place =
        glm::fract((face[0].texel * shares.x) + (face[1].texel * shares.y) + (face[2].texel * shares.z));
    const auto along = [](float share, int size) {
        return std::isfinite(share) ? std::min(size - 1, static_cast<int>(share * static_cast<float>(size)))
                                    : 0;
    };
    return colour * paint_of(texture->pixel(along(place.x, texture->width), along(place.y, texture->height)));
}

Paint over(const Paint& top, const Paint& under) {
    const auto opacity = top.w + (under.w * (1 - top.w));
    return opacity > 0 ? Paint(Vec3(mix(under, top, top.w / opacity)), opacity) : Paint();
}

} // namespace

Canvas::Canvas(int width, int height)
    : oversampling_(width * height > 40'000 ? 2 : 3),
      image_(Image::clear(width * oversampling_, height * oversampling_)),
      nearest_(image_.rgba.size() / 4, std::numeric_limits<float>::lowest()) {}

void Canvas::fill(const Paint& colour) {
    put(0, 0, colour);
    for (std::size_t byte = 4; byte < image_.rgba.size(); ++byte) {
        image_.rgba[byte] = image_.rgba[byte - 4];
    }
}

void Canvas::draw(const Mesh& mesh, const Projection& project, bool is_see_through) {
    const Vec3 size(image_.width, image_.height, 1);
    for (auto rest = std::span(mesh.vertices()); !rest.empty(); rest = rest.subspan(3)) {
        draw_triangle(rest.first<3>(),
                      {project(rest[0].position) * size, project(rest[1].position) * size,
                       project(rest[2].position) * size},
                      mesh.texture().get(), is_see_through);
    }
}

Image Canvas::finished() const {
    return image_.resized(image_.width / oversampling_, image_.height / oversampling_);
}

void Canvas::draw_triangle(std::span<const Vertex, 3> face, const std::array<Vec3, 3>& corners,
                           const Image* texture, bool is_see_through) {
    const auto& [a, b, c] = corners;
    const auto area = side_of(a, b, c);
    if (!std::isnormal(area)) {
        return;
    }
    const Vec2 last(image_.width - 1, image_.height - 1);
    const glm::ivec2 least(glm::clamp(Vec2(glm::min(a, glm::min(b, c))), Vec2(), last));
    const glm::ivec2 most(glm::clamp(Vec2(glm::max(a, glm::max(b, c))), Vec2(), last));
    for (auto y = least.y; y <= most.y; ++y) {
        for (auto x = least.x; x <= most.x; ++x) {
            // Off the very middle, so that no pixel lies on the edge between two triangles.
            const auto point = Vec2(x, y) + Vec2(0.503F, 0.507F);
            const auto shares = Vec3(side_of(b, c, point), side_of(c, a, point), side_of(a, b, point)) / area;
            const auto nearness = glm::dot(shares, Vec3(a.z, b.z, c.z));
            auto& nearest = nearest_[(static_cast<std::size_t>(y) * static_cast<std::size_t>(image_.width)) +
                                     static_cast<std::size_t>(x)];
            if (shares.x < 0 || shares.y < 0 || shares.z < 0 || nearness < nearest) {
                continue;
            }
            if (const auto colour = paint_at(face, shares, texture); is_see_through) {
                put(x, y, over(colour, paint_of(image_.pixel(x, y))));
            } else if (colour.w >= 0.5F) {
                nearest = nearness;
                put(x, y, {Vec3(colour), 1});
            }
        }
    }
}

void Canvas::put(int x, int y, const Paint& colour) {
    const glm::ivec4 bytes((255.F * glm::clamp(colour, 0.F, 1.F)) + 0.5F);
    for (int channel = 0; auto& byte : image_.pixel(x, y)) {
        byte = static_cast<std::uint8_t>(bytes[channel++]);
    }
}

} // namespace creel
