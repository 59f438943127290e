#pragma once

#include "runtime/scene/scene.h"

#include <QQmlEngine>
#include <QQuick3DGeometry>
#include <QQuick3DInstancing>
#include <QQuick3DTextureData>

namespace creel {

/// A batch of the scene, as Quick 3D takes it. It is used again for other meshes, so an edit creates no scene
/// objects.
class DrawnBatch : public QQuick3DInstancing {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The scene drawer owns its batches.")
    Q_PROPERTY(QQuick3DGeometry* geometry READ geometry CONSTANT)
    Q_PROPERTY(bool used READ is_used NOTIFY usedChanged)
    Q_PROPERTY(QQuick3DTextureData* texture READ texture NOTIFY textureChanged)

public:
    DrawnBatch();

    QQuick3DGeometry* geometry() { return &geometry_; }
    /// Null for a mesh without one.
    QQuick3DTextureData* texture() { return mesh_ && mesh_->texture() ? &texture_ : nullptr; }
    bool is_used() const { return !placements_.empty(); }
    const MeshPtr& mesh() const { return mesh_; }

    void set_mesh(const MeshPtr& mesh);
    void set_placements(const std::vector<Placement>& placements);

Q_SIGNALS:
    void usedChanged();
    void textureChanged();

protected:
    QByteArray getInstanceBuffer(int* count) override;

private:
    QQuick3DGeometry geometry_;
    QQuick3DTextureData texture_;
    MeshPtr mesh_;
    ImagePtr uploaded_;
    std::vector<Placement> placements_;
};

} // namespace creel
