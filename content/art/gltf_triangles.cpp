#include "content/art/gltf_triangles.h"

#include "content/art/gltf_primitive.h"
#include "content/model/limits.h"

#include <algorithm>

namespace creel::gltf {
namespace {

using Outcome = tl::expected<void, Message>;

class TriangleReader {
public:
    explicit TriangleReader(const Document& document)
        : document_(document), model_(document.model()), textures_(document) {}

    Asset::Reading read(ModelSource source) {
        auto outcome = place_nodes();
        for (const auto& placed : frames_) {
            outcome = outcome.and_then([&] { return add_node(placed.first, placed.second); });
        }
        if (!outcome) {
            return tl::unexpected(outcome.error());
        }
        if (std::ranges::all_of(triangles_, [](const ModelData::Triangle& one) {
                return one.corners[0].position == one.corners[1].position;
            })) {
            return tl::unexpected(Message(has_clear_parts_ ? phrase("All of it is see-through.")
                                                           : phrase("Its scene has no triangles.")));
        }
        if (auto cut = cut_at_texture_edges(triangles_, textures_.wrappings())) {
            triangles_ = std::move(*cut);
        } else if (source == ModelSource::project) {
            return tl::unexpected(Message(
                phrase(
                    "Its textures repeat across its triangles more than %1 times, which is the limit. Bake them into one texture."),
                {most_texture_cuts}));
        }
        return ModelData{std::move(triangles_), textures_.take()};
    }

private:
    Outcome place_nodes() {
        std::vector<std::pair<int, Frame>> waiting;
        if (const auto* scene = item_at(model_.scenes, std::max(0, model_.defaultScene))) {
            for (const int root : scene->nodes) {
                waiting.emplace_back(root, Frame());
            }
        } else if (!model_.scenes.empty()) {
            return damaged("scenes", model_.defaultScene);
        }
        while (!waiting.empty()) {
            const auto [index, outer] = waiting.back();
            waiting.pop_back();
            const auto* node = item_at(model_.nodes, index);
            if (node == nullptr || frames_.contains(index)) {
                return damaged("nodes", index);
            }
            const auto& frame = frames_[index] = outer.around(Frame::of(*node));
            for (const int child : node->children) {
                waiting.emplace_back(child, frame);
            }
        }
        return {};
    }

    /// Where each joint takes the vertices that follow it. One that the scene lacks leaves them in place.
    tl::expected<std::span<const Frame>, Message> joints_of(int index) {
        const auto* skin = item_at(model_.skins, index);
        const auto [known, is_new] = joints_.try_emplace(index);
        auto& joints = known->second;
        if (skin == nullptr || !is_new) {
            return joints;
        }
        return Accessor::of(document_, skin->inverseBindMatrices, 16).map([&](const Accessor& binds) {
            for (const int joint : skin->joints) {
                const auto bind =
                    joints.size() < binds.size() ? Frame::of(binds.vector<16>(joints.size())) : Frame();
                joints.push_back(frames_.contains(joint) ? frames_.at(joint).around(bind) : Frame());
            }
            return std::span<const Frame>(joints);
        });
    }

    Outcome add_node(int index, const Frame& frame) {
        const auto& node = *item_at(model_.nodes, index);
        const auto* mesh = item_at(model_.meshes, node.mesh);
        if (mesh == nullptr) {
            return node.mesh == -1 ? Outcome() : damaged("meshes", node.mesh);
        }
        const auto joints = joints_of(node.skin);
        if (!joints) {
            return tl::unexpected(joints.error());
        }
        const Pose pose{frame, *joints, node.weights.empty() ? mesh->weights : node.weights};
        for (const auto& primitive : mesh->primitives) {
            if (++primitives_ > limits::model_triangles) {
                return too_many();
            }
            if (auto added = add_primitive(node.mesh, primitive, pose); !added) {
                return added;
            }
        }
        return {};
    }

    Outcome add_primitive(int mesh, const tinygltf::Primitive& declared, const Pose& pose) {
        if (declared.mode < TINYGLTF_MODE_TRIANGLES) {
            return {};
        }
        const auto surface = read_surface(model_, declared.material, textures_);
        if (!surface) {
            return tl::unexpected(surface.error());
        }
        if (surface->least_alpha > 1) {
            has_clear_parts_ = true;
            return {};
        }
        const auto primitive = Primitive::of(document_, declared, pose, *surface);
        if (!primitive) {
            return tl::unexpected(primitive.error());
        }
        for (std::size_t number = 0; number < primitive->triangle_count(); ++number) {
            if (++triangles_read_ > limits::model_triangles) {
                return too_many();
            }
            const auto triangle = primitive->triangle(number);
            if (!triangle) {
                return damaged("meshes", mesh);
            }
            if (primitive->is_faded_out(number)) {
                has_clear_parts_ = true;
            } else {
                triangles_.push_back(*triangle);
            }
        }
        return {};
    }

    static Outcome too_many() {
        return tl::unexpected(
            Message(phrase("It has more than %1 triangles, which is the limit."), {limits::model_triangles}));
    }

    const Document& document_;
    const tinygltf::Model& model_;
    Textures textures_;
    /// By node, and by skin.
    std::map<int, Frame> frames_;
    std::map<int, std::vector<Frame>> joints_;
    std::vector<ModelData::Triangle> triangles_;
    std::size_t primitives_ = 0;
    std::size_t triangles_read_ = 0;
    bool has_clear_parts_ = false;
};

} // namespace

Asset::Reading read_figure(const Asset& asset, ModelSource source) {
    return Document::load(asset).and_then(
        [source](const Document& document) { return TriangleReader(document).read(source); });
}

} // namespace creel::gltf
