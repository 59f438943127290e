#pragma once

#include "content/art/gather.h"
#include "content/art/model_data.h"

namespace creel::gltf {

/// The triangles of the model's scene, and its clips.
tl::expected<ModelData, Message> read_model(const Asset& asset, AssetSource source);

} // namespace creel::gltf
