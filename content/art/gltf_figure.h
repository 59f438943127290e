#pragma once

#include "content/model/asset.h"

namespace creel::gltf {

/// The triangles of the model's scene, at rest.
Asset::Reading read_figure(const Asset& asset);

} // namespace creel::gltf
