#include "runtime/scene/art/model_mesh.h"

#include <glm/ext/matrix_transform.hpp>

#include <algorithm>
#include <cmath>
#include <limits>

namespace creel {
namespace {

Vec3 as_vector(const std::array<float, 3>& parts) {
    return {parts[0], parts[1], parts[2]};
}

glm::mat4 fitting(const ModelData& data, Heading heading) {
    auto low = uniform(std::numeric_limits<float>::max());
    auto high = -low;
    for (const auto& triangle : data.triangles) {
        for (const auto& corner : triangle.corners) {
            for (int axis = 0; const auto part : corner.position) {
                low[axis] = std::min(low[axis], part);
                high[axis] = std::max(high[axis], part);
                ++axis;
            }
        }
    }
    const auto size = high - low;
    if (heading == Heading::longest) {
        heading = size.x > size.z ? Heading::plus_x : Heading::plus_z;
    }
    constexpr std::array turns{0.F, 0.F, 180.F, 90.F, -90.F};
    const auto scaled = glm::scale(glm::mat4(1), uniform(1 / std::max({size.x, size.y, size.z, 1e-20F})));
    return glm::translate(
        glm::rotate(scaled, glm::radians(turns.at(static_cast<std::size_t>(heading))), y_axis),
        -(low + high) / 2.F);
}

/// A figure's textures side by side in a square, so that one call draws it.
class TextureAtlas {
public:
    explicit TextureAtlas(const std::vector<ModelData::Texture>& textures)
        : textures_(textures), across_(static_cast<int>(std::ceil(std::sqrt(textures.size())))) {}

    Image image() const {
        if (textures_.size() <= 1) {
            return textures_.empty() ? Image() : image_of(textures_.front());
        }
        auto atlas = Image::clear(cell * across_, cell * across_);
        for (int index = 0; const auto& texture : textures_) {
            const auto fitted = image_of(texture).resized(cell, cell);
            for (int row = 0; row < cell; ++row) {
                std::copy_n(fitted.pixel(0, row).data(), 4 * cell,
                            atlas.pixel(cell * (index % across_), (cell * (index / across_)) + row).data());
            }
            ++index;
        }
        return atlas;
    }

    Vec3 texel(const ModelData::Triangle& triangle, const ModelData::Corner& corner) const {
        if (!triangle.texture || across_ == 1) {
            return {corner.uv[0], corner.uv[1], triangle.texture ? 1.F : 0.F};
        }
        // A texture cannot repeat on a shared atlas, so the reader has cut the triangles at its edges.
        const auto along = [&](std::size_t axis, int place) {
            const auto& [a, b, c] = triangle.corners;
            const auto repeat = std::floor((a.uv.at(axis) + b.uv.at(axis) + c.uv.at(axis)) / 3);
            constexpr auto rim = 2.F / cell;
            return (static_cast<float>(place) + std::clamp(corner.uv.at(axis) - repeat, rim, 1 - rim)) /
                   static_cast<float>(across_);
        };
        const auto index = static_cast<int>(*triangle.texture);
        return {along(0, index % across_), along(1, index / across_), 1};
    }

private:
    static constexpr int cell = 512;

    static Image image_of(const ModelData::Texture& texture) {
        return {texture.width, texture.height, texture.rgba};
    }

    const std::vector<ModelData::Texture>& textures_;
    int across_;
};

} // namespace

Mesh model_mesh(const ModelData& data, Heading heading) {
    const auto matrix = fitting(data, heading);
    const auto fitted = [&matrix](const ModelData::Corner& corner) {
        return Vec3(matrix * glm::vec4(as_vector(corner.position), 1));
    };
    const TextureAtlas atlas(data.textures);
    Mesh mesh;
    mesh.set_texture(atlas.image());
    for (const auto& triangle : data.triangles) {
        const auto place = [&](std::size_t corner) { return fitted(triangle.corners.at(corner)); };
        const auto flat = normal_of(place(1) - place(0), place(2) - place(0));
        for (const auto& corner : triangle.corners) {
            auto normal = unit(glm::mat3(matrix) * as_vector(corner.normal));
            normal = normal == Vec3() ? flat : normal;
            // A fish turns round, so its far flank is lit as the near one is.
            normal.z = std::abs(normal.z);
            mesh.vertices().push_back({.position = fitted(corner),
                                       .colour = lit({as_vector(corner.colour), 1}, normal),
                                       .texel = atlas.texel(triangle, corner)});
        }
    }
    return mesh;
}

} // namespace creel
