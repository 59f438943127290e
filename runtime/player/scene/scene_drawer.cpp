#include "runtime/player/scene/scene_drawer.h"

#include <algorithm>

namespace creel {

void SceneDrawer::draw(const Scene& scene) {
    const bool has_more_solids = solids_.show(scene.solids);
    if (veils_.show(scene.veils) || has_more_solids) {
        Q_EMIT batchesChanged();
    }
    const auto& [position, pitch] = scene.camera;
    if (const QVector3D place(position.x, position.y, position.z);
        place != camera_position_ || pitch != pitch_) {
        camera_position_ = place;
        pitch_ = pitch;
        Q_EMIT cameraMoved();
    }
}

bool SceneDrawer::Pool::show(const std::vector<Batch>& batches) {
    const bool grows = batches.size() > drawn_.size();
    if (grows) {
        grow_to(2 * batches.size());
    }
    // A mesh stays where it was uploaded. Only the last, such as the scenery, must also be drawn last.
    std::vector<const Batch*> shown(drawn_.size());
    std::vector<const Batch*> homeless;
    for (const auto& batch : batches) {
        const auto last = drawn_.end() - 1;
        const auto home = &batch == &batches.back()
                              ? last
                              : std::find_if(drawn_.begin(), last, [&batch](const auto& drawn) {
                                    return drawn->mesh() == batch.mesh;
                                });
        if (home == last && &batch != &batches.back()) {
            homeless.push_back(&batch);
        } else {
            shown[static_cast<std::size_t>(home - drawn_.begin())] = &batch;
        }
    }
    for (const auto* batch : homeless) {
        shown[home_for(*batch, shown)] = batch;
    }
    for (std::size_t index = 0; index < drawn_.size(); ++index) {
        if (shown[index] != nullptr) {
            drawn_[index]->set_mesh(shown[index]->mesh);
            drawn_[index]->set_placements(shown[index]->placements);
        } else {
            drawn_[index]->set_placements({});
        }
    }
    return grows;
}

/// A model's next pose goes where its texture is, and a plain mesh where no material must be unmade.
std::size_t SceneDrawer::Pool::home_for(const Batch& batch, const std::vector<const Batch*>& shown) const {
    auto home = drawn_.size();
    for (std::size_t index = drawn_.size(); index > 0; --index) {
        const auto& held = drawn_[index - 1]->mesh();
        const bool suits = (held ? held->texture() : nullptr) == batch.mesh->texture();
        if (shown[index - 1] == nullptr &&
            (suits || (!held && (home == drawn_.size() || !drawn_[home]->mesh())))) {
            home = index - 1;
        }
    }
    return home < shown.size() ? home
                               : static_cast<std::size_t>(std::ranges::find(shown, nullptr) - shown.begin());
}

QVariantList SceneDrawer::Pool::for_qml() const {
    QVariantList list;
    for (const auto& drawn : drawn_) {
        list.push_back(QVariant::fromValue(drawn.get()));
    }
    return list;
}

void SceneDrawer::Pool::grow_to(std::size_t size) {
    while (drawn_.size() < size) {
        drawn_.push_back(std::make_unique<DrawnBatch>());
    }
}

} // namespace creel
