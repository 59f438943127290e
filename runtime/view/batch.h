#pragma once

#include "runtime/view/art/mesh.h"

#include <QQmlEngine>
#include <QQuaternion>
#include <QQuick3DGeometry>
#include <QQuick3DInstancing>
#include <QQuick3DTextureData>

namespace creel {

/// One copy of a mesh, as painted.vert draws it.
struct Placement {
    QVector3D position;
    QVector3D scale{1, 1, 1};
    QQuaternion rotation;
    /// Mixed into the mesh's colours by `tint_share`. Its opacity always applies.
    Paint tint{1, 1, 1, 1};
    float tint_share = 0;
    /// Where the sway is in its cycle, in radians.
    float sway_phase = 0;
    /// How fast that changes along the mesh's x and y, in radians a unit.
    QVector2D sway_wave;
};

/// A mesh and its copies, drawn in one call.
class Batch : public QQuick3DInstancing {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The stage owns its batches.")
    Q_PROPERTY(QQuick3DGeometry* geometry READ geometry CONSTANT)
    Q_PROPERTY(bool used READ is_used NOTIFY usedChanged)
    Q_PROPERTY(QQuick3DTextureData* texture READ texture NOTIFY textureChanged)

public:
    Batch();
    explicit Batch(const Mesh& mesh);

    QQuick3DGeometry* geometry() { return &geometry_; }
    /// Null for a mesh without one.
    QQuick3DTextureData* texture() { return is_textured_ ? &texture_ : nullptr; }
    bool is_used() const { return !shown_.isEmpty(); }

    void set_mesh(const Mesh& mesh);
    /// Adds a copy to the next frame.
    void place(const Placement& placement);
    /// Shows the copies placed since the last call, and no others.
    void show_placed();

Q_SIGNALS:
    void usedChanged();
    void textureChanged();

protected:
    QByteArray getInstanceBuffer(int* count) override;

private:
    QQuick3DGeometry geometry_;
    QQuick3DTextureData texture_;
    bool is_textured_ = false;
    QByteArray placed_;
    QByteArray shown_;
};

QVariantList for_qml(const QList<Batch*>& batches);

} // namespace creel
