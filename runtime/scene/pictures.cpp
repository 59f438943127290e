#include "runtime/scene/pictures.h"

#include "runtime/scene/art/fish_mesh.h"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>

namespace creel {
namespace {

/// Painted this many times larger and then shrunk, which smooths the edges and leaves no seams.
constexpr int oversampling = 3;

/// Paints triangles, and keeps the nearest at each pixel.
class Canvas {
public:
    /// Gives a vertex's place on the picture, from 0 to 1 with y down, and in z how near it is.
    using Projection = std::function<Vec3(const Vec3&)>;

    Canvas(int width, int height)
        : image_(Image::clear(width * oversampling, height * oversampling)),
          nearest_(image_.rgba.size() / 4, std::numeric_limits<float>::lowest()) {}

    void fill(const Paint& colour) {
        for (int y = 0; y < image_.height; ++y) {
            for (int x = 0; x < image_.width; ++x) {
                put(x, y, colour);
            }
        }
    }

    void draw(const Mesh& mesh, const Projection& project) {
        const Vec3 size(image_.width, image_.height, 1);
        for (auto rest = std::span(mesh.vertices()); !rest.empty(); rest = rest.subspan(3)) {
            draw_triangle(rest.first<3>(),
                          {project(rest[0].position) * size, project(rest[1].position) * size,
                           project(rest[2].position) * size},
                          mesh.texture());
        }
    }

    Image finished() const {
        return image_.resized(image_.width / oversampling, image_.height / oversampling);
    }

private:
    static float side_of(const Vec3& from, const Vec3& to, Vec2 point) {
        return ((to.x - from.x) * (point.y - from.y)) - ((to.y - from.y) * (point.x - from.x));
    }

    static Paint paint_at(std::span<const Vertex, 3> face, const Vec3& shares, const Image& texture) {
        const auto colour =
            (face[0].colour * shares.x) + (face[1].colour * shares.y) + (face[2].colour * shares.z);
        if (face[0].texel.z <= 0 || texture.empty()) {
            return colour;
        }
        const auto place =
            glm::fract((face[0].texel * shares.x) + (face[1].texel * shares.y) + (face[2].texel * shares.z));
        const auto along = [](float share, int size) {
            return std::isfinite(share)
                       ? std::min(size - 1, static_cast<int>(share * static_cast<float>(size)))
                       : 0;
        };
        const auto texel = texture.pixel(along(place.x, texture.width), along(place.y, texture.height));
        return colour * Paint(texel[0], texel[1], texel[2], texel[3]) / 255.F;
    }

    void draw_triangle(std::span<const Vertex, 3> face, const std::array<Vec3, 3>& corners,
                       const Image& texture) {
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
                const auto point = Vec2(x, y) + 0.5F;
                const auto shares =
                    Vec3(side_of(b, c, point), side_of(c, a, point), side_of(a, b, point)) / area;
                const auto nearness = glm::dot(shares, Vec3(a.z, b.z, c.z));
                auto& nearest =
                    nearest_[(static_cast<std::size_t>(y) * static_cast<std::size_t>(image_.width)) +
                             static_cast<std::size_t>(x)];
                if (std::min({shares.x, shares.y, shares.z}) < 0 || nearness < nearest) {
                    continue;
                }
                if (const auto colour = paint_at(face, shares, texture); colour.w > 0.1F) {
                    nearest = nearness;
                    put(x, y, colour);
                }
            }
        }
    }

    void put(int x, int y, const Paint& colour) {
        for (int channel = 0; auto& byte : image_.pixel(x, y)) {
            byte = static_cast<std::uint8_t>(std::lround(255 * std::clamp(colour[channel++], 0.F, 1.F)));
        }
    }

    Image image_;
    std::vector<float> nearest_;
};

} // namespace

Image fish_picture(const FishLook& look, int width, int height) {
    const auto mesh = fish_mesh(look);
    Vec2 least(std::numeric_limits<float>::max());
    auto most = -least;
    for (const auto& vertex : mesh.vertices()) {
        least = glm::min(least, Vec2(vertex.position));
        most = glm::max(most, Vec2(vertex.position));
    }
    const Vec2 size(width, height);
    const auto fits = size / (most - least);
    const auto scale = Vec2(0.96F, -0.96F) * std::min(fits.x, fits.y) / size;
    Canvas canvas(width, height);
    canvas.draw(mesh, [&](const Vec3& point) {
        return Vec3(((Vec2(point) - ((least + most) / 2.F)) * scale) + 0.5F, point.z);
    });
    return canvas.finished();
}

Image tile_picture(const TileStyle& style, int size) {
    Mesh mesh;
    add_tile(mesh, style, {}, 3);
    // What stands up leans back a little, or a blade of weed would be a dot.
    const auto lean = style.terrain == Terrain::weeds ? 0.6F : style.terrain == Terrain::bank ? 0 : 0.15F;
    Canvas canvas(size, size);
    canvas.fill(mesh.vertices().front().colour);
    canvas.draw(mesh, [lean](const Vec3& point) {
        return Vec3(point.x + 0.5F, point.z - (lean * point.y) + 0.5F, point.y);
    });
    return canvas.finished();
}

} // namespace creel
