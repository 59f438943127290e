#include "content/art/gltf_triangles.h"

#include "content/art/gltf_skeleton.h"
#include "content/model/limits.h"

#include <algorithm>
#include <unordered_map>

namespace creel::gltf {
namespace {

using Outcome = tl::expected<void, Message>;

/// All that it takes to pose a model again.
struct Rig {
    /// The vertices that are drawn of one primitive, on one node.
    struct Part {
        int node = 0;
        int skin = -1;
        const Primitive* primitive = nullptr;
        std::vector<std::size_t> vertices;
    };

    std::vector<ModelData::Point> pose(std::size_t clip, double seconds) const {
        const auto stance = skeleton.stance(&animations.at(clip), seconds);
        std::vector<ModelData::Point> points;
        for (const auto& part : parts) {
            const auto held = stance.pose_of(part.node, part.skin);
            for (const auto vertex : part.vertices) {
                points.push_back(part.primitive->point_at(vertex, held).value_or(ModelData::Point()));
            }
        }
        return points;
    }

    Document document;
    Skeleton skeleton;
    std::vector<Animation> animations;
    /// Many nodes may hold one mesh. The flag tells whether it has a skin.
    std::map<std::pair<const tinygltf::Primitive*, bool>, Primitive> primitives;
    std::vector<Part> parts;
};

class TriangleReader {
public:
    TriangleReader(Document document, AssetSource source)
        : rig_(std::make_shared<Rig>(Rig{std::move(document)})), model_(rig_->document.model()),
          textures_(rig_->document), source_(source) {}

    tl::expected<ModelData, Message> read() {
        auto outcome = Skeleton::of(rig_->document).map([this](Skeleton skeleton) {
            rig_->skeleton = std::move(skeleton);
        });
        const auto at_rest = rig_->skeleton.stance();
        for (const auto& placed : at_rest.frames) {
            outcome = outcome.and_then([&] { return add_node(placed.first, at_rest); });
        }
        outcome =
            outcome.and_then([this] { return finish_triangles(); }).and_then([this] { return add_clips(); });
        if (!outcome) {
            return tl::unexpected(outcome.error());
        }
        data_.textures = textures_.take();
        if (!data_.clips.empty()) {
            data_.pose = [rig = rig_](std::size_t clip, double seconds) { return rig->pose(clip, seconds); };
        }
        return std::move(data_);
    }

private:
    Outcome add_node(int index, const Stance& at_rest) {
        const auto& node = *item_at(model_.nodes, index);
        const auto* mesh = item_at(model_.meshes, node.mesh);
        if (mesh == nullptr) {
            return node.mesh == -1 ? Outcome() : damaged("meshes", node.mesh);
        }
        for (const auto& primitive : mesh->primitives) {
            if (++primitives_ > limits::model_triangles) {
                return too_many();
            }
            if (auto added = add_primitive(index, primitive, at_rest.pose_of(index, node.skin)); !added) {
                return added;
            }
        }
        return {};
    }

    Outcome add_primitive(int node, const tinygltf::Primitive& declared, const Pose& pose) {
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
        const auto [known, is_new] = rig_->primitives.try_emplace({&declared, !pose.joints.empty()});
        if (is_new) {
            auto primitive = Primitive::of(rig_->document, declared, pose, *surface);
            if (!primitive) {
                return tl::unexpected(primitive.error());
            }
            known->second = std::move(*primitive);
        }
        return add_triangles(
            rig_->parts.emplace_back(Rig::Part{node, item_at(model_.nodes, node)->skin, &known->second}),
            pose);
    }

    Outcome add_triangles(Rig::Part& part, const Pose& pose) {
        std::unordered_map<std::size_t, std::size_t> point_of_vertex;
        for (std::size_t number = 0; number < part.primitive->triangle_count(); ++number) {
            if (++triangles_read_ > limits::model_triangles) {
                return too_many();
            }
            auto triangle = part.primitive->triangle(number, pose);
            if (!triangle) {
                return damaged("meshes", item_at(model_.nodes, part.node)->mesh);
            }
            if (part.primitive->is_faded_out(number)) {
                has_clear_parts_ = true;
                continue;
            }
            for (auto& point : triangle->points) {
                const auto [known, is_new] = point_of_vertex.try_emplace(point, points_);
                if (is_new) {
                    part.vertices.push_back(point);
                    ++points_;
                }
                point = known->second;
            }
            data_.triangles.push_back(*triangle);
        }
        return {};
    }

    Outcome finish_triangles() {
        if (std::ranges::all_of(data_.triangles, [](const ModelData::Triangle& one) {
                return one.corners[0].position == one.corners[1].position;
            })) {
            return tl::unexpected(Message(has_clear_parts_ ? phrase("All of it is see-through.")
                                                           : phrase("Its scene has no triangles.")));
        }
        if (auto cut = cut_at_texture_edges(data_.triangles, textures_.wrappings())) {
            data_.triangles = std::move(*cut);
        } else if (source_ == AssetSource::project) {
            return tl::unexpected(Message(
                phrase(
                    "Its textures repeat across its triangles more than %1 times, which is the limit. Bake them into one texture."),
                {most_texture_cuts}));
        }
        return {};
    }

    Outcome add_clips() {
        for (std::size_t index = 0; index < rig_->document.animations().size(); ++index) {
            if (auto animation = Animation::of(rig_->document, index)) {
                data_.clips.push_back({animation->name(), animation->seconds()});
                rig_->animations.push_back(std::move(*animation));
            } else if (source_ == AssetSource::project) {
                return tl::unexpected(animation.error());
            }
        }
        return {};
    }

    static Outcome too_many() {
        return tl::unexpected(
            Message(phrase("It has more than %1 triangles, which is the limit."), {limits::model_triangles}));
    }

    std::shared_ptr<Rig> rig_;
    const tinygltf::Model& model_;
    Textures textures_;
    AssetSource source_;
    ModelData data_;
    std::size_t primitives_ = 0;
    std::size_t triangles_read_ = 0;
    std::size_t points_ = 0;
    bool has_clear_parts_ = false;
};

} // namespace

tl::expected<ModelData, Message> read_model(const Asset& asset, AssetSource source) {
    return Document::load(asset).and_then(
        [source](Document document) { return TriangleReader(std::move(document), source).read(); });
}

} // namespace creel::gltf
