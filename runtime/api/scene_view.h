#pragma once

#include "runtime/api/creel.h"
#include "runtime/api/stable_ids.h"
#include "runtime/scene/scene.h"

namespace creel::api {

CreelImage view_of(const Image& image);

/// A scene as the C API's structures.
class SceneView {
public:
    /// It lasts until the next call.
    const CreelScene& of(const Scene& scene);

private:
    StableIds ids_;
    std::vector<MeshPtr> meshes_;
    std::vector<CreelPlacement> placements_;
    std::vector<CreelBatch> batches_;
    CreelScene scene_{};
};

} // namespace creel::api
