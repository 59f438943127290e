#include "runtime/view/art/model_mesh.h"

#include <QMatrix4x4>
#include <QPainter>

#include <algorithm>
#include <cmath>
#include <limits>

namespace creel {
namespace {

QVector3D as_vector(const std::array<float, 3>& parts) {
    return {parts[0], parts[1], parts[2]};
}

QMatrix4x4 fitting(const Figure& figure, Heading heading) {
    auto low = uniform(std::numeric_limits<float>::max());
    auto high = -low;
    for (const auto& triangle : figure.triangles) {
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
        heading = size.x() > size.z() ? Heading::plus_x : Heading::plus_z;
    }
    constexpr std::array turns{0.F, 0.F, 180.F, 90.F, -90.F};
    QMatrix4x4 matrix;
    matrix.scale(1 / std::max({size.x(), size.y(), size.z(), 1e-20F}));
    matrix.rotate(turns.at(static_cast<std::size_t>(heading)), 0, 1, 0);
    matrix.translate(-(low + high) / 2);
    return matrix;
}

/// A figure's textures side by side in a square, so that one call draws it.
class TextureSheet {
public:
    explicit TextureSheet(const std::vector<Figure::Texture>& textures)
        : textures_(textures), across_(static_cast<int>(std::ceil(std::sqrt(textures.size())))) {}

    QImage image() const {
        if (textures_.size() <= 1) {
            return textures_.empty() ? QImage() : view_of(textures_.front()).copy();
        }
        QImage sheet(cell * across_, cell * across_, QImage::Format_RGBA8888);
        sheet.fill(Qt::transparent);
        QPainter painter(&sheet);
        for (int index = 0; const auto& texture : textures_) {
            painter.drawImage(
                cell * (index % across_), cell * (index / across_),
                view_of(texture).scaled(cell, cell, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
            ++index;
        }
        return sheet;
    }

    QVector3D texel(const Figure::Triangle& triangle, const Figure::Corner& corner) const {
        if (!triangle.texture || across_ == 1) {
            return {corner.uv[0], corner.uv[1], triangle.texture ? 1.F : 0.F};
        }
        // A texture cannot repeat on a shared sheet, so the reader has cut the triangles at its edges.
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

    static QImage view_of(const Figure::Texture& texture) {
        return {texture.rgba.data(), texture.width, texture.height, QImage::Format_RGBA8888};
    }

    const std::vector<Figure::Texture>& textures_;
    int across_;
};

} // namespace

Mesh model_mesh(const Figure& figure, Heading heading) {
    const auto matrix = fitting(figure, heading);
    const TextureSheet sheet(figure.textures);
    Mesh mesh;
    mesh.set_texture(sheet.image());
    for (const auto& triangle : figure.triangles) {
        const auto place = [&](std::size_t corner) {
            return matrix.map(as_vector(triangle.corners.at(corner).position));
        };
        const auto flat = QVector3D::normal((place(1) - place(0)) * 1000, (place(2) - place(0)) * 1000);
        for (const auto& corner : triangle.corners) {
            auto normal = matrix.mapVector(as_vector(corner.normal)).normalized();
            normal = normal.isNull() ? flat : normal;
            // A fish turns round, so its far flank is lit as the near one is.
            normal.setZ(std::abs(normal.z()));
            mesh.vertices().push_back({.position = matrix.map(as_vector(corner.position)),
                                       .colour = lit({as_vector(corner.colour), 1}, normal),
                                       .texel = sheet.texel(triangle, corner)});
        }
    }
    return mesh;
}

} // namespace creel
