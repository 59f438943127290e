#pragma once

#include "content/model/kinds/fish.h"
#include "runtime/scene/art/model_mesh.h"
#include "runtime/scene/surroundings.h"

#include <functional>

namespace creel {

/// What a model is doing, and for how long it has.
struct Acting {
    Motion motion = Motion::calm;
    float seconds = 0;
};

/// The batches of fish and of a studio's models. Their meshes are kept for a while after their last use.
class ModelBatches {
public:
    /// A copy whose tint is not opaque is see-through.
    void place(const FishLook& look, const Acting& acting, const Placement& placement);
    /// The asset must be a model that can be drawn.
    void place(const AssetPtr& asset, Fit fit, Heading heading, const Clips& clips, const Acting& acting,
               const Placement& placement);
    /// `site` gives where a copy may stand at its nth try, if anywhere. `size` is that of a person.
    void place_props(const Snapshot& content, const Surroundings& around, float size, float seconds,
                     const std::function<std::optional<Vec3>(Footing, int seed)>& site);
    /// Ends a frame.
    void gather_into(Scene& scene);

private:
    struct Key {
        /// For a model, only its asset and its heading are set.
        FishLook look;
        Fit fit = Fit::fish;

        bool operator==(const Key&) const = default;
    };
    struct Entry {
        Key key;
        /// None for a built-in shape.
        std::optional<ModelMeshes> model;
        Body shape;
        std::uint64_t last_frame = 0;
    };

    Entry& entry_for(const Key& key);
    void add(const Body& body, const Placement& placement);

    std::vector<Entry> entries_;
    Scene placed_;
    std::uint64_t frame_ = 0;
};

} // namespace creel
