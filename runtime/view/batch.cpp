#include "runtime/view/batch.h"

#include <QMatrix4x4>

#include <span>
#include <utility>

namespace creel {
namespace {

template <class Plain>
QByteArray bytes_of(const Plain* first, std::size_t count) {
    return QByteArrayView(std::as_bytes(std::span(first, count))).toByteArray();
}

} // namespace

Batch::Batch() {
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

Batch::Batch(const Mesh& mesh) : Batch() {
    set_mesh(mesh);
}

void Batch::set_mesh(const Mesh& mesh) {
    geometry_.setVertexData(bytes_of(mesh.vertices().data(), mesh.vertices().size()));
    geometry_.update();
    const auto& image = mesh.texture();
    if (!image.isNull()) {
        texture_.setFormat(QQuick3DTextureData::RGBA8);
        texture_.setSize(image.size());
        texture_.setTextureData(bytes_of(image.constBits(), static_cast<std::size_t>(image.sizeInBytes())));
    }
    if (std::exchange(is_textured_, !image.isNull()) == image.isNull()) {
        Q_EMIT textureChanged();
    }
}

void Batch::place(const Placement& placement) {
    QMatrix4x4 matrix;
    matrix.translate(placement.position);
    matrix.rotate(placement.rotation);
    matrix.scale(placement.scale);
    const InstanceTableEntry entry{matrix.row(0),
                                   matrix.row(1),
                                   matrix.row(2),
                                   placement.tint,
                                   {placement.sway_wave, placement.sway_phase, placement.tint_share}};
    placed_ += bytes_of(&entry, 1);
}

void Batch::show_placed() {
    const bool was_used = is_used();
    if (placed_ != shown_) {
        shown_.swap(placed_);
        markDirty();
    }
    placed_.clear();
    if (was_used != is_used()) {
        Q_EMIT usedChanged();
    }
}

QByteArray Batch::getInstanceBuffer(int* count) {
    if (count != nullptr) {
        *count = static_cast<int>(static_cast<std::size_t>(shown_.size()) / sizeof(InstanceTableEntry));
    }
    return shown_;
}

QVariantList for_qml(const QList<Batch*>& batches) {
    QVariantList list;
    for (auto* batch : batches) {
        list.push_back(QVariant::fromValue(batch));
    }
    return list;
}

} // namespace creel
