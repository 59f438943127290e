#include "runtime/scene/art/model_mesh.h"

#include "runtime/scene/art/fish_mesh.h"

#include <glm/ext/matrix_transform.hpp>

#include <algorithm>
#include <cmath>
#include <limits>

namespace creel {
namespace {

Vec3 as_vector(const std::array<float, 3>& parts) {
    return {parts[0], parts[1], parts[2]};
}

glm::mat4 fitting(const ModelData& data, Fit fit, Heading heading) {
    auto low = uniform(std::numeric_limits<float>::max());
    auto high = -low;
    for (const auto& triangle : data.triangles) {
        for (const auto& corner : triangle.corners) {
            for (int axis = 0; const auto part : corner.position) {
                low[axis] = std::min(low[axis], part);
                high[axis] = std::max(high[axis], part);
                ++axis;
            }
        }
    }
    const auto size = high - low;
    if (heading == Heading::longest) {
        heading = size.x > size.z && fit == Fit::fish ? Heading::plus_x : Heading::plus_z;
    }
    constexpr std::array turns{0.F, 0.F, 180.F, 90.F, -90.F};
    const auto turn = turns.at(static_cast<std::size_t>(heading)) - (fit == Fit::fish ? 0.F : 90.F);
    const auto longest = std::max({size.x, size.y, size.z, 1e-20F});
    const auto measure = fit == Fit::person ? std::max(size.y, longest / 3)
                         : fit == Fit::tile ? std::max({size.x, size.z, longest / 1.5F})
                                            : longest;
    auto anchor = (low + high) / 2.F;
    anchor.y = fit == Fit::fish ? anchor.y : low.y;
    return glm::translate(
        glm::rotate(glm::scale(glm::mat4(1), uniform(1 / measure)), glm::radians(turn), y_axis), -anchor);
}

/// A model's textures side by side in a square, so that one call draws it.
class TextureAtlas {
public:
    explicit TextureAtlas(const std::vector<Image>& textures)
        : textures_(textures), across_(static_cast<int>(std::ceil(std::sqrt(textures.size())))) {}

    ImagePtr image() const {
        if (textures_.size() <= 1) {
            return textures_.empty() ? nullptr : std::make_shared<const Image>(textures_.front());
        }
        auto atlas = Image::clear(cell * across_, cell * across_);
        for (int index = 0; const auto& texture : textures_) {
            const auto fitted = texture.resized(cell, cell);
            for (int row = 0; row < cell; ++row) {
                std::copy_n(fitted.pixel(0, row).data(), 4 * cell,
                            atlas.pixel(cell * (index % across_), (cell * (index / across_)) + row).data());
            }
            ++index;
        }
        return std::make_shared<const Image>(std::move(atlas));
    }

    Vec3 texel(const ModelData::Triangle& triangle, const ModelData::Corner& corner) const {
        if (!triangle.texture || across_ == 1) {
            return {corner.uv[0], corner.uv[1], triangle.texture ? 1.F : 0.F};
        }
        // A texture cannot repeat on a shared atlas, so the reader has cut the triangles at its edges.
        const auto along = [&](std::size_t axis, int place) {
            const auto& [a, b, c] = triangle.corners;
            const auto repeat = std::floor((a.uv.at(axis) + b.uv.at(axis) + c.uv.at(axis)) / 3);
            constexpr auto rim = 2.F / cell;
            return (static_cast<float>(place) + std::clamp(corner.uv.at(axis) - repeat, rim, 1 - rim)) /
                   static_cast<float>(across_);
        };
        const auto index = static_cast<int>(*triangle.texture);
        return {along(0, index % across_), along(1, index / across_), 1};
    }

private:
    static constexpr int cell = 512;

    const std::vector<Image>& textures_;
    int across_;
};

ModelData::Point posed(const ModelData::Triangle& triangle, const ModelData::Corner& corner,
                       std::span<const ModelData::Point> points) {
    ModelData::Point point;
    for (std::size_t source = 0; source < 3; ++source) {
        const auto share = corner.shares.at(source);
        const auto& moved = points[triangle.points.at(source)];
        for (std::size_t axis = 0; axis < 3 && share != 0; ++axis) {
            point.position.at(axis) += share * moved.position.at(axis);
            point.normal.at(axis) += share * moved.normal.at(axis);
        }
    }
    return point;
}

std::string in_lower_case(std::string text) {
    for (auto& letter : text) {
        letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    }
    return text;
}

/// The likeliest first.
std::vector<std::string_view> words_for(Motion motion) {
    if (motion == Motion::calm) {
        return {"swimming_normal", "swim", "wait", "idle"};
    }
    if (motion == Motion::fighting) {
        return {"fight", "struggle", "fast", "attack", "reel"};
    }
    return {"landed", "out_of_water", "flop", "caught", "cheer"};
}

} // namespace

ModelMeshes::ModelMeshes(AssetPtr asset, Fit fit, Heading heading)
    : asset_(std::move(asset)), data_(asset_->data()->model.get()), fit_(fit),
      fitting_(fitting(*data_, fit, heading)), atlas_(TextureAtlas(data_->textures).image()) {
    for (const auto& texture : data_->textures) {
        bool is_misty = false;
        for (std::size_t at = 3; at < texture.rgba.size(); at += 4) {
            is_misty = is_misty || (texture.rgba[at] > 0 && texture.rgba[at] < 255);
        }
        is_misty_.push_back(is_misty);
    }
    at_rest_ = build({});
}

std::optional<std::size_t> ModelMeshes::clip_for(const Clips& clips, Motion motion) const {
    const auto& all = data_->clips;
    auto found = std::ranges::find(all, clips.of(motion), &ModelData::Clip::name);
    for (const auto word :
         found == all.end() && !all.empty() ? words_for(motion) : std::vector<std::string_view>()) {
        found = found != all.end() ? found : std::ranges::find_if(all, [word](const ModelData::Clip& clip) {
            return in_lower_case(clip.name).find(word) != std::string::npos;
        });
    }
    if (found != all.end()) {
        return static_cast<std::size_t>(found - all.begin());
    }
    return all.empty()              ? std::nullopt
           : motion == Motion::calm ? std::optional<std::size_t>(0)
                                    : clip_for(clips, Motion::calm);
}

Body ModelMeshes::at(std::size_t clip, float seconds) {
    constexpr double poses_a_second = 30;
    constexpr std::size_t room = std::size_t{48} << 20U;
    constexpr std::size_t most_passing = 4;
    const auto length = std::min(data_->clips.at(clip).seconds, 1e6);
    const auto frames = std::max(1, static_cast<int>(std::lround(length * poses_a_second)));
    const auto share = length > 0 ? seconds / length : 0;
    const std::pair key(clip, static_cast<int>((share - std::floor(share)) * frames) % frames);
    if (const auto known = poses_.find(key); known != poses_.end()) {
        return known->second;
    }
    if (poses_.size() * data_->triangles.size() * 3 * sizeof(Vertex) > room) {
        passing_.push_back(key);
    }
    if (passing_.size() > most_passing) {
        poses_.erase(passing_.front());
        passing_.erase(passing_.begin());
    }
    return poses_[key] = build(data_->pose(clip, length * key.second / frames));
}

Body ModelMeshes::build(std::span<const ModelData::Point> points) const {
    const TextureAtlas atlas(data_->textures);
    const glm::mat3 turning(fitting_);
    // A model with clips of its own needs no help with its tail.
    const bool sways = fit_ == Fit::fish && data_->clips.empty();
    Mesh solid;
    Mesh see_through;
    for (const auto& triangle : data_->triangles) {
        std::array<Vertex, 3> face;
        std::array<Vec3, 3> normals;
        for (std::size_t index = 0; index < face.size(); ++index) {
            const auto& corner = triangle.corners.at(index);
            const auto point = points.empty() ? static_cast<const ModelData::Point&>(corner)
                                              : posed(triangle, corner, points);
            const Vec3 place(fitting_ * glm::vec4(as_vector(point.position), 1));
            face.at(index) = {place,
                              {as_vector(corner.colour), corner.opacity},
                              sways ? tail_sway(place) : Vec2(),
                              atlas.texel(triangle, corner)};
            normals.at(index) = unit(turning * as_vector(point.normal));
        }
        auto& [a, b, c] = face;
        for (std::size_t index = 0; auto& vertex : face) {
            auto normal = normals.at(index++);
            normal = normal == Vec3() ? normal_of(b.position - a.position, c.position - a.position) : normal;
            // It turns round, so its far side is lit as the near one is.
            normal.z = std::abs(normal.z);
            vertex.colour = lit(vertex.colour, normal);
        }
        const bool is_faint = std::min({a.colour.w, b.colour.w, c.colour.w}) < 0.99F;
        if (triangle.is_blended &&
            (is_faint || (triangle.texture && is_misty_[triangle.texture.value_or(0)]))) {
            see_through.triangle(a, b, c);
            // Only its opaque pixels then reach a half, and they hide what lies behind them.
            a.colour.w = b.colour.w = c.colour.w = 0.52F;
        }
        if (!is_faint) {
            solid.triangle(a, b, c);
        }
    }
    const auto finished = [this](Mesh& mesh) {
        mesh.set_texture(atlas_);
        return mesh.vertices().empty() ? nullptr : std::make_shared<const Mesh>(std::move(mesh));
    };
    return {finished(solid), finished(see_through)};
}

} // namespace creel
