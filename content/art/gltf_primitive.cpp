#include "content/art/gltf_primitive.h"

#include <algorithm>
#include <cmath>

namespace creel::gltf {
namespace {

int attribute_in(const std::map<std::string, int>& attributes, const std::string& name) {
    const auto found = attributes.find(name);
    return found != attributes.end() ? found->second : -1;
}

/// False for a number that is none, or is too large to draw.
template <std::size_t Size>
bool narrow(const std::array<double, Size>& numbers, std::array<float, Size>& into) {
    if (!std::ranges::all_of(numbers, [](double number) { return std::abs(number) < 1e15; })) {
        return false;
    }
    std::ranges::transform(numbers, into.begin(), [](double number) { return static_cast<float>(number); });
    return true;
}

} // namespace

tl::expected<Primitive, Message> Primitive::of(const Document& document, const tinygltf::Primitive& declared,
                                               const Pose& pose, const Surface& surface) {
    Primitive primitive;
    primitive.mode_ = declared.mode;

    primitive.surface_ = surface;
    const auto attribute = [&declared](const std::string& name) {
        return attribute_in(declared.attributes, name);
    };
    const bool has_skin = !pose.joints.empty();
    for (const auto& [accessor, index, width] :
         {std::tuple{&primitive.positions_, attribute("POSITION"), 3},
          {&primitive.normals_, attribute("NORMAL"), 3},
          {&primitive.colours_, attribute("COLOR_0"), 3},
          {&primitive.uvs_, attribute("TEXCOORD_" + std::to_string(surface.uv_set)), 2},
          {&primitive.joints_, has_skin ? attribute("JOINTS_0") : -1, 4},
          {&primitive.joint_weights_, has_skin ? attribute("WEIGHTS_0") : -1, 4},
          {&primitive.indices_, declared.indices, 1}}) {
        const auto read = Accessor::of(document, index, width);
        if (!read) {
            return tl::unexpected(read.error());
        }
        *accessor = *read;
    }
    return primitive.read_morphs(document, declared, pose.weights).map([&primitive] {
        return std::move(primitive);
    });
}

tl::expected<void, Message> Primitive::read_morphs(const Document& document,
                                                   const tinygltf::Primitive& declared,
                                                   std::span<const double> weights) {
    if (std::min(declared.targets.size(), weights.size()) > limits::morph_targets) {
        return tl::unexpected(Message(phrase("A mesh has more than %1 morph targets, which is the limit."),
                                      {limits::morph_targets}));
    }
    for (std::size_t target = 0; target < std::min(declared.targets.size(), limits::morph_targets);
         ++target) {
        const auto positions = Accessor::of(document, attribute_in(declared.targets[target], "POSITION"), 3);
        const auto normals = Accessor::of(document, attribute_in(declared.targets[target], "NORMAL"), 3);
        if ((!positions || !normals) && target < weights.size() && weights[target] != 0) {
            return tl::unexpected((positions ? normals : positions).error());
        }
        morphs_.push_back({positions.value_or(Accessor()), normals.value_or(Accessor())});
    }
    return {};
}

std::size_t Primitive::triangle_count() const {
    const auto count = indices_.size() > 0 ? indices_.size() : positions_.size();
    return mode_ == TINYGLTF_MODE_TRIANGLES ? count / 3 : std::max<std::size_t>(count, 2) - 2;
}

std::optional<std::array<std::size_t, 3>> Primitive::vertices_of(std::size_t triangle) const {
    const auto first = mode_ == TINYGLTF_MODE_TRIANGLES ? 3 * triangle : triangle;
    std::array vertices{mode_ == TINYGLTF_MODE_TRIANGLE_FAN ? 0 : first, first + 1, first + 2};
    if (mode_ == TINYGLTF_MODE_TRIANGLE_STRIP && triangle % 2 == 1) {
        std::swap(vertices[1], vertices[2]);
    }
    for (auto& vertex : vertices) {
        const auto index = indices_.size() > 0 ? indices_.number(vertex, 0) : static_cast<double>(vertex);
        if (!std::isfinite(index) || index < 0 ||
            index >= std::min(1e15, static_cast<double>(positions_.size()))) {
            return std::nullopt;
        }
        vertex = static_cast<std::size_t>(index);
    }
    return vertices;
}

std::optional<ModelData::Triangle> Primitive::triangle(std::size_t number, const Pose& pose) const {
    const auto vertices = vertices_of(number);
    if (!vertices) {
        return std::nullopt;
    }
    ModelData::Triangle whole{
        .texture = surface_.texture, .is_blended = surface_.is_blended, .points = *vertices};
    if (frame_at(whole.points[0], pose).is_mirrored()) {
        std::swap(whole.points[1], whole.points[2]);
    }
    for (std::size_t index = 0; index < whole.corners.size(); ++index) {
        const auto corner = corner_at(whole.points.at(index), pose);
        if (!corner) {
            return std::nullopt;
        }
        whole.corners.at(index) = *corner;
        whole.corners.at(index).shares.at(index) = 1;
    }
    return whole;
}

bool Primitive::is_faded_out(std::size_t number) const {
    const auto vertices = colours_.width() == 4 ? vertices_of(number) : std::nullopt;
    return vertices && std::ranges::all_of(*vertices, [this](std::size_t vertex) {
               return vertex < colours_.size() && colours_.number(vertex, 3) < surface_.least_alpha;
           });
}

Frame Primitive::frame_at(std::size_t vertex, const Pose& pose) const {
    if (vertex >= joints_.size() || vertex >= joint_weights_.size()) {
        return pose.frame;
    }
    const auto weights = joint_weights_.vector<4>(vertex);
    const auto total = weights[0] + weights[1] + weights[2] + weights[3];
    Frame blend{.axes = {}};
    for (std::size_t part = 0; part < weights.size(); ++part) {
        // Viewers give a vertex without any weight to its first joint.
        const auto share = total > 0 ? weights.at(part) / total : part == 0 ? 1 : 0;
        if (const auto joint = joints_.number(vertex, part);
            joint >= 0 && joint < static_cast<double>(pose.joints.size())) {
            blend.add(share, pose.joints[static_cast<std::size_t>(joint)]);
        }
    }
    return blend;
}

std::optional<ModelData::Point> Primitive::point_at(std::size_t vertex, const Pose& pose) const {
    const auto triple = [vertex](const Accessor& accessor) {
        return vertex < accessor.size() ? accessor.vector<3>(vertex) : Triple();
    };
    auto position = triple(positions_);
    auto normal = triple(normals_);
    for (std::size_t target = 0; target < std::min(morphs_.size(), pose.weights.size()); ++target) {
        if (const auto weight = pose.weights[target]; weight != 0) {
            position = with_share(position, weight, triple(morphs_[target].positions));
            normal = with_share(normal, weight, triple(morphs_[target].normals));
        }
    }
    const auto frame = frame_at(vertex, pose);
    ModelData::Point point;
    // What faces up is lit evenly and in full, whichever way the fish heads.
    const bool is_sane = narrow(frame.point(position), point.position) &&
                         narrow(surface_.is_unlit ? Triple{0, 1, 0} : frame.normal(normal), point.normal);
    return is_sane ? std::optional(point) : std::nullopt;
}

std::optional<ModelData::Corner> Primitive::corner_at(std::size_t vertex, const Pose& pose) const {
    const bool has_colour = vertex < colours_.size();
    auto colour = has_colour ? colours_.vector<3>(vertex) : Triple{1, 1, 1};
    for (std::size_t part = 0; part < colour.size(); ++part) {
        const auto linear = (colour.at(part) * surface_.colour.at(part)) + surface_.glow.at(part);
        colour.at(part) = std::pow(std::clamp(linear, 0.0, 1.0), 1 / 2.2);
    }
    const auto alpha =
        has_colour && colours_.width() == 4 && surface_.is_blended ? colours_.number(vertex, 3) : 1;
    const auto [u, v] = vertex < uvs_.size() ? uvs_.vector<2>(vertex) : std::array<double, 2>();
    const auto uv = surface_.uv_frame.point({u, v, 0});
    const auto point = point_at(vertex, pose);
    ModelData::Corner corner{point.value_or(ModelData::Point())};
    corner.opacity = static_cast<float>(surface_.opacity * (alpha < 1 ? std::max(alpha, 0.0) : 1));
    const bool is_sane =
        point && narrow(colour, corner.colour) && narrow(std::array{uv[0], uv[1]}, corner.uv);
    return is_sane ? std::optional(corner) : std::nullopt;
}

} // namespace creel::gltf
