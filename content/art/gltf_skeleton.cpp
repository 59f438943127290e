#include "content/art/gltf_skeleton.h"

namespace creel::gltf {

Pose Stance::pose_of(int node, int skin) const {
    const auto worn = joints.find(skin);
    return {frames.at(node), worn != joints.end() ? worn->second : std::span<const Frame>(),
            states.at(node).weights};
}

tl::expected<Skeleton, Message> Skeleton::of(const Document& document) {
    const auto& model = document.model();
    Skeleton skeleton;
    if (const auto* scene = item_at(model.scenes, std::max(0, model.defaultScene))) {
        for (const int root : scene->nodes) {
            skeleton.links_.push_back({root});
        }
    } else if (!model.scenes.empty()) {
        return damaged("scenes", model.defaultScene);
    }
    for (std::size_t next = 0; next < skeleton.links_.size(); ++next) {
        const auto index = skeleton.links_[next].node;
        const auto* node = item_at(model.nodes, index);
        if (node == nullptr || skeleton.at_rest_.contains(index)) {
            return damaged("nodes", index);
        }
        const auto* mesh = item_at(model.meshes, node->mesh);
        const auto& weights = node->weights.empty() && mesh != nullptr ? mesh->weights : node->weights;
        // One more than the limit is enough to tell that it is passed.
        const auto kept = std::span(weights).first(std::min(weights.size(), limits::morph_targets + 1));
        skeleton.at_rest_[index] = {
            node->matrix, node->translation, node->rotation, node->scale, {kept.begin(), kept.end()}};
        for (const int child : node->children) {
            skeleton.links_.push_back({child, index});
        }
        if (auto added = skeleton.add_skin(document, mesh != nullptr ? node->skin : -1); !added) {
            return tl::unexpected(added.error());
        }
    }
    return skeleton;
}

tl::expected<void, Message> Skeleton::add_skin(const Document& document, int index) {
    const auto* skin = item_at(document.model().skins, index);
    if (skin == nullptr || skins_.contains(index)) {
        return {};
    }
    return Accessor::of(document, skin->inverseBindMatrices, 16).map([&](const Accessor& binds) {
        auto& joints = skins_[index];
        for (const int node : skin->joints) {
            joints.push_back(
                {node, joints.size() < binds.size() ? Frame::of(binds.vector<16>(joints.size())) : Frame()});
        }
    });
}

Stance Skeleton::stance(const Animation* animation, double seconds) const {
    Stance stance{at_rest_};
    if (animation != nullptr) {
        animation->move(stance.states, seconds);
    }
    auto& frames = stance.frames;
    for (const auto& [node, parent] : links_) {
        frames[node] = (parent == -1 ? Frame() : frames.at(parent)).around(Frame::of(stance.states.at(node)));
    }
    for (const auto& [skin, joints] : skins_) {
        for (const auto& [node, bind] : joints) {
            // A joint that the scene lacks leaves its vertices in place.
            stance.joints[skin].push_back(frames.contains(node) ? frames.at(node).around(bind) : Frame());
        }
    }
    return stance;
}

} // namespace creel::gltf
