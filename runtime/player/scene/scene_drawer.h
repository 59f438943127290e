#pragma once

#include "runtime/player/scene/drawn_batch.h"

#include <QVector3D>

namespace creel {

/// Hands a scene to `SceneView.qml`.
class SceneDrawer : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The player's window owns the drawer.")
    Q_PROPERTY(QVariantList solids READ solids NOTIFY batchesChanged)
    Q_PROPERTY(QVariantList veils READ veils NOTIFY batchesChanged)
    Q_PROPERTY(QVector3D cameraPosition MEMBER camera_position_ NOTIFY cameraMoved)
    Q_PROPERTY(float pitch MEMBER pitch_ NOTIFY cameraMoved)
    Q_PROPERTY(float fieldOfView READ field_of_view CONSTANT)

public:
    QVariantList solids() const { return solids_.for_qml(); }
    QVariantList veils() const { return veils_.for_qml(); }
    static float field_of_view() { return Camera::field_of_view; }

    void draw(const Scene& scene);

Q_SIGNALS:
    void batchesChanged();
    void cameraMoved();

private:
    class Pool {
    public:
        explicit Pool(std::size_t size) { grow_to(size); }

        /// Whether it had to grow.
        bool show(const std::vector<Batch>& batches);
        QVariantList for_qml() const;

    private:
        void grow_to(std::size_t size);
        std::size_t home_for(const Batch& batch, const std::vector<const Batch*>& shown) const;

        std::vector<std::unique_ptr<DrawnBatch>> drawn_;
    };

    Pool solids_{20};
    Pool veils_{6};
    QVector3D camera_position_;
    float pitch_ = 0;
};

} // namespace creel
