#include "runtime/scene/pictures/pictures.h"

#include "runtime/scene/art/fish_mesh.h"
#include "runtime/scene/pictures/canvas.h"

#include <glm/common.hpp>

#include <algorithm>
#include <limits>

namespace creel {
namespace {

void draw_body(Canvas& canvas, const Body& body, const Canvas::Projection& project) {
    for (const auto& mesh : {body.solid, body.see_through}) {
        if (mesh) {
            canvas.draw(*mesh, project, mesh == body.see_through);
        }
    }
}

} // namespace

Image body_picture(const Body& body, int width, int height) {
    Vec2 least(std::numeric_limits<float>::max());
    auto most = -least;
    for (const auto& mesh : {body.solid, body.see_through}) {
        for (const auto& vertex : mesh ? mesh->vertices() : std::span<const Vertex>()) {
            least = glm::min(least, Vec2(vertex.position));
            most = glm::max(most, Vec2(vertex.position));
        }
    }
    const Vec2 size(width, height);
    const auto fits = size / (most - least);
    const auto scale = Vec2(0.96F, -0.96F) * std::min(fits.x, fits.y) / size;
    Canvas canvas(width, height);
    draw_body(canvas, body, [&](const Vec3& point) {
        return Vec3(((Vec2(point) - ((least + most) / 2.F)) * scale) + 0.5F, point.z);
    });
    return canvas.finished();
}

Image fish_picture(const FishLook& look, int width, int height) {
    return body_picture(fish_body(look), width, height);
}

Image tile_picture(const TileStyle& style, int size) {
    Mesh mesh;
    add_tile(mesh, style, {}, 3);
    // What stands up leans back a little, or a blade of weed would be a dot.
    const auto lean = style.terrain == Terrain::weeds ? 0.6F : style.terrain == Terrain::bank ? 0 : 0.15F;
    const auto from_above = [lean](const Vec3& point) {
        return Vec3(point.x + 0.5F, point.z - (lean * point.y) + 0.5F, point.y);
    };
    Canvas canvas(size, size);
    canvas.fill(mesh.vertices().front().colour);
    canvas.draw(mesh, from_above);
    if (style.model) {
        draw_body(canvas, ModelMeshes(style.model, Fit::tile, Heading::plus_z).at_rest(),
                  [&](const Vec3& point) { return from_above(point + Vec3(0, floor_of(style), 0)); });
    }
    return canvas.finished();
}

} // namespace creel
