#pragma once

#include "content/art/gltf_files.h"

namespace creel::gltf {

/// The triangles of the model's scene, as a viewer shows them before any animation.
Asset::Reading read_figure(const Asset& asset, ModelSource source);

} // namespace creel::gltf
