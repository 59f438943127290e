#pragma once

#include "content/model/asset.h"
#include "content/model/kinds/fish.h"
#include "runtime/scene/mesh.h"

namespace creel {

/// A studio's model, turned to head along x and fitted to length 1 around the origin, with one texture.
Mesh model_mesh(const ModelData& data, Heading heading);

} // namespace creel
