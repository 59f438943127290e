#include "runtime/player/scene/drawn_batch.h"

#include <span>
#include <utility>

namespace creel {
namespace {

template <class Plain>
QByteArray bytes_of(const Plain* first, std::size_t count) {
    return QByteArrayView(std::as_bytes(std::span(first, count))).toByteArray();
}

} // namespace

DrawnBatch::DrawnBatch() {
    using Attribute = QQuick3DGeometry::Attribute;
    geometry_.setStride(sizeof(Vertex));
    geometry_.addAttribute(Attribute::PositionSemantic, offsetof(Vertex, position), Attribute::F32Type);
    // Not as a colour, which Quick3D would multiply by the instance's before the shader could mix the two.
    geometry_.addAttribute(Attribute::NormalSemantic, offsetof(Vertex, colour), Attribute::F32Type);
    geometry_.addAttribute(Attribute::TexCoord1Semantic, offsetof(Vertex, colour) + (2 * sizeof(float)),
                           Attribute::F32Type);
    geometry_.addAttribute(Attribute::TexCoord0Semantic, offsetof(Vertex, sway), Attribute::F32Type);
    geometry_.addAttribute(Attribute::TangentSemantic, offsetof(Vertex, texel), Attribute::F32Type);
    geometry_.setBounds({-1, -1, -1}, {1, 1, 1});
}

void DrawnBatch::set_mesh(const MeshPtr& mesh) {
    if (mesh == mesh_) {
        return;
    }
    const auto* const before = texture();
    mesh_ = mesh;
    geometry_.setVertexData(bytes_of(mesh->vertices().data(), mesh->vertices().size()));
    geometry_.update();
    if (mesh->texture() && std::exchange(uploaded_, mesh->texture()) != mesh->texture()) {
        const auto& image = *uploaded_;
        texture_.setFormat(QQuick3DTextureData::RGBA8);
        texture_.setSize({image.width, image.height});
        texture_.setTextureData(bytes_of(image.rgba.data(), image.rgba.size()));
    }
    if (texture() != before) {
        Q_EMIT textureChanged();
    }
}

void DrawnBatch::set_placements(const std::vector<Placement>& placements) {
    if (placements == placements_) {
        return;
    }
    const bool was_used = is_used();
    placements_ = placements;
    markDirty();
    if (was_used != is_used()) {
        Q_EMIT usedChanged();
    }
}

QByteArray DrawnBatch::getInstanceBuffer(int* count) {
    std::vector<InstanceTableEntry> entries;
    for (const auto& [position, scale, rotation, tint, tint_share, sway_phase, sway_wave] : placements_) {
        const auto turn = glm::transpose(glm::mat3_cast(rotation));
        const auto matrix_row = [&turn, &size = scale, &place = position](int axis) {
            const auto across = turn[axis] * size;
            return QVector4D(across.x, across.y, across.z, place[axis]);
        };
        entries.push_back({matrix_row(0),
                           matrix_row(1),
                           matrix_row(2),
                           {tint.x, tint.y, tint.z, tint.w},
                           {sway_wave.x, sway_wave.y, sway_phase, tint_share}});
    }
    if (count != nullptr) {
        *count = static_cast<int>(entries.size());
    }
    return bytes_of(entries.data(), entries.size());
}

} // namespace creel
