#pragma once

#include "content/art/gltf_animation.h"
#include "content/art/gltf_primitive.h"

namespace creel::gltf {

/// Where a scene's nodes and joints are, at one moment.
struct Stance {
    /// These two are by node.
    std::map<int, NodeState> states;
    std::map<int, Frame> frames;
    /// By skin: where each joint takes the vertices that follow it.
    std::map<int, std::vector<Frame>> joints;

    /// It lasts as long as the stance.
    Pose pose_of(int node, int skin) const;
};

/// The nodes of a model's scene, and the skins that they wear.
class Skeleton {
public:
    /// The document must outlive it.
    static tl::expected<Skeleton, Message> of(const Document& document);

    /// Before any animation, for a null one.
    Stance stance(const Animation* animation = nullptr, double seconds = 0) const;

private:
    struct Link {
        int node = 0;
        /// −1 for a root.
        int parent = -1;
    };
    struct Joint {
        int node = 0;
        Frame bind;
    };

    tl::expected<void, Message> add_skin(const Document& document, int index);

    /// Parents come before their children.
    std::vector<Link> links_;
    std::map<int, NodeState> at_rest_;
    std::map<int, std::vector<Joint>> skins_;
};

} // namespace creel::gltf
