#pragma once

#include "content/art/model_data.h"
#include "content/model/kinds/model_look.h"
#include "runtime/scene/mesh.h"

#include <glm/mat4x4.hpp>

namespace creel {

/// How a studio's model is brought to a size of 1.
enum class Fit : std::uint8_t {
    /// By its longest side, around the origin. It heads along x.
    fish,
    /// These three stand on the origin and face along z: by its longest side, its height, or its footprint.
    prop,
    person,
    tile
};

/// The meshes of one thing. Either may be null.
struct Body {
    MeshPtr solid;
    MeshPtr see_through;
};

/// Makes meshes of a studio's model, with one texture that all of them share.
class ModelMeshes {
public:
    /// The asset must be a model that can be drawn.
    ModelMeshes(AssetPtr asset, Fit fit, Heading heading);

    const Body& at_rest() const { return at_rest_; }
    /// None for a model without clips. An empty or unknown name leaves the choice to the clips' own names.
    std::optional<std::size_t> clip_for(const Clips& clips, Motion motion) const;
    /// The clip loops.
    Body at(std::size_t clip, float seconds);

private:
    /// At rest, without any points.
    Body build(std::span<const ModelData::Point> points) const;

    AssetPtr asset_;
    const ModelData* data_;
    Fit fit_;
    glm::mat4 fitting_;
    ImagePtr atlas_;
    /// By texture: whether any of it is neither solid nor clear.
    std::vector<bool> is_misty_;
    Body at_rest_;
    /// By clip and frame.
    std::map<std::pair<std::size_t, int>, Body> poses_;
    /// Those that were made once the others had used up their room, the oldest first.
    std::vector<std::pair<std::size_t, int>> passing_;
};

} // namespace creel
