#include "content/art/gltf_figure.h"

#include "content/art/gltf_accessor.h"
#include "content/art/gltf_material.h"
#include "content/model/limits.h"

#include <tiny_gltf.h>

#include <algorithm>
#include <cmath>
#include <set>

namespace creel::gltf {
namespace {

using Triple = std::array<float, 3>;
using Outcome = tl::expected<void, Message>;

/// Where a node's x, y and z axes and its origin go.
struct Frame {
    std::array<Triple, 3> axes{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
    Triple origin{};

    Triple direction(const Triple& local, Triple sum = {}) const {
        for (std::size_t cell = 0; cell < 9; ++cell) {
            sum.at(cell % 3) += axes.at(cell / 3).at(cell % 3) * local.at(cell / 3);
        }
        return sum;
    }
    Triple point(const Triple& local) const { return direction(local, origin); }
    Frame around(const Frame& inner) const {
        return {{direction(inner.axes[0]), direction(inner.axes[1]), direction(inner.axes[2])},
                point(inner.origin)};
    }
};

Frame frame_of(const tinygltf::Node& node) {
    const auto triple = [](const std::vector<double>& numbers, std::size_t first, Triple unset) {
        for (std::size_t part = 0; part < 3 && first + 3 <= numbers.size(); ++part) {
            unset.at(part) = static_cast<float>(std::clamp(numbers[first + part], -1e30, 1e30));
        }
        return unset;
    };
    if (const auto& matrix = node.matrix; matrix.size() == 16) {
        return {{triple(matrix, 0, {}), triple(matrix, 4, {}), triple(matrix, 8, {})},
                triple(matrix, 12, {})};
    }
    const auto [x, y, z] = triple(node.rotation, 0, {});
    const auto w = triple(node.rotation, 1, {0, 0, 1})[2];
    const Frame turned{{{{1 - (2 * ((y * y) + (z * z))), 2 * ((x * y) + (z * w)), 2 * ((x * z) - (y * w))},
                         {2 * ((x * y) - (z * w)), 1 - (2 * ((x * x) + (z * z))), 2 * ((y * z) + (x * w))},
                         {2 * ((x * z) + (y * w)), 2 * ((y * z) - (x * w)), 1 - (2 * ((x * x) + (y * y)))}}},
                       triple(node.translation, 0, {})};
    const auto scale = triple(node.scale, 0, {1, 1, 1});
    return turned.around({{{{scale[0], 0, 0}, {0, scale[1], 0}, {0, 0, scale[2]}}}});
}

/// One primitive's attributes. Those that it lacks are empty.
struct Corners {
    Accessor positions;
    Accessor normals;
    Accessor colours;
    Accessor uvs;
    Accessor indices;

    /// None for an index or a number that makes no sense.
    std::optional<Figure::Corner> at(std::size_t place, const Frame& frame, const Surface& surface) const {
        const auto index = indices.size() > 0 ? indices.number(place, 0) : static_cast<double>(place);
        if (!std::isfinite(index) || index < 0 || index >= static_cast<double>(positions.size())) {
            return std::nullopt;
        }
        const auto vertex = static_cast<std::size_t>(index);
        Figure::Corner corner{frame.point(positions.vector<3>(vertex))};
        corner.normal = vertex < normals.size() ? frame.direction(normals.vector<3>(vertex)) : corner.normal;
        corner.colour = vertex < colours.size() ? colours.vector<3>(vertex) : corner.colour;
        corner.uv = vertex < uvs.size() ? uvs.vector<2>(vertex) : corner.uv;
        for (std::size_t part = 0; part < 3; ++part) {
            auto& channel = corner.colour.at(part);
            channel = std::pow(std::clamp(channel * surface.colour.at(part), 0.F, 1.F), 1 / 2.2F);
        }
        for (std::size_t part = 0; part < 2; ++part) {
            corner.uv.at(part) =
                surface.uv_offset.at(part) + (corner.uv.at(part) * surface.uv_scale.at(part));
        }
        const auto are_sane = [](const auto&... vectors) {
            return (std::ranges::all_of(vectors, [](float number) { return std::abs(number) < 1e15F; }) &&
                    ...);
        };
        return are_sane(corner.position, corner.normal, corner.colour, corner.uv) ? std::optional(corner)
                                                                                  : std::nullopt;
    }
};

tl::expected<Corners, Message> corners_of(const tinygltf::Model& model, const tinygltf::Primitive& primitive,
                                          int uv_set) {
    const auto attribute = [&primitive](const std::string& name) {
        const auto found = primitive.attributes.find(name);
        return found != primitive.attributes.end() ? found->second : -1;
    };
    Corners corners;
    for (const auto& [accessor, index, width] :
         {std::tuple{&corners.positions, attribute("POSITION"), 3},
          {&corners.normals, attribute("NORMAL"), 3},
          {&corners.colours, attribute("COLOR_0"), 3},
          {&corners.uvs, attribute("TEXCOORD_" + std::to_string(uv_set)), 2},
          {&corners.indices, primitive.indices, 1}}) {
        const auto read = index != -1 ? Accessor::of(model, index, width) : Accessor();
        if (!read) {
            return tl::unexpected(read.error());
        }
        *accessor = *read;
    }
    return corners;
}

class FigureReader {
public:
    explicit FigureReader(const tinygltf::Model& model) : model_(model), surfaces_(model) {}

    Asset::Reading read() {
        std::vector<std::pair<int, Frame>> waiting;
        if (const auto* scene = item_at(model_.scenes, std::max(0, model_.defaultScene))) {
            for (const int root : scene->nodes) {
                waiting.emplace_back(root, Frame());
            }
        }
        for (std::set<int> seen; !waiting.empty();) {
            const auto [index, outer] = waiting.back();
            waiting.pop_back();
            const auto* node = item_at(model_.nodes, index);
            if (node == nullptr || !seen.insert(index).second) {
                return damaged("nodes", index);
            }
            const auto frame = outer.around(frame_of(*node));
            for (const int child : node->children) {
                waiting.emplace_back(child, frame);
            }
            // A skinned mesh takes no notice of its node's place.
            if (const auto added = add_mesh(node->mesh, node->skin != -1 ? Frame() : frame); !added) {
                return tl::unexpected(added.error());
            }
        }
        if (std::ranges::all_of(triangles_, [](const Figure::Triangle& one) {
                return one.corners[0].position == one.corners[1].position;
            })) {
            return tl::unexpected(Message(phrase("Its scene has no triangles.")));
        }
        return Figure{std::move(triangles_), surfaces_.take_textures()};
    }

private:
    Outcome add_mesh(int index, const Frame& frame) {
        const auto* mesh = item_at(model_.meshes, index);
        if (mesh == nullptr) {
            return index == -1 ? Outcome() : damaged("meshes", index);
        }
        for (const auto& primitive : mesh->primitives) {
            if (++primitives_ > limits::model_triangles) {
                return too_many();
            }
            const auto added = surfaces_.of(primitive.material).and_then([&](const Surface& surface) {
                return surface.is_clear || primitive.mode < TINYGLTF_MODE_TRIANGLES
                           ? Outcome()
                           : add_primitive(index, primitive, frame, surface);
            });
            if (!added) {
                return tl::unexpected(added.error());
            }
        }
        return {};
    }

    Outcome add_primitive(int mesh, const tinygltf::Primitive& primitive, const Frame& frame,
                          const Surface& surface) {
        const auto corners = corners_of(model_, primitive, surface.uv_set);
        if (!corners) {
            return tl::unexpected(corners.error());
        }
        const auto count = primitive.indices != -1 ? corners->indices.size() : corners->positions.size();
        const std::size_t step = primitive.mode == TINYGLTF_MODE_TRIANGLES ? 3 : 1;
        for (std::size_t first = 0; first + 3 <= count; first += step) {
            if (triangles_.size() == limits::model_triangles) {
                return too_many();
            }
            const auto a =
                corners->at(primitive.mode == TINYGLTF_MODE_TRIANGLE_FAN ? 0 : first, frame, surface);
            const auto b = corners->at(first + 1, frame, surface);
            const auto c = corners->at(first + 2, frame, surface);
            if (!a || !b || !c) {
                return damaged("meshes", mesh);
            }
            triangles_.push_back({{*a, *b, *c}, surface.texture});
        }
        return {};
    }

    static Outcome too_many() {
        return tl::unexpected(
            Message(phrase("It has more than %1 triangles, which is the limit."), {limits::model_triangles}));
    }

    const tinygltf::Model& model_;
    Surfaces surfaces_;
    std::vector<Figure::Triangle> triangles_;
    std::size_t primitives_ = 0;
};

} // namespace

Asset::Reading read_figure(const Asset& asset) {
    tinygltf::Model model;
    return load(asset, model).and_then([&model] { return FigureReader(model).read(); });
}

} // namespace creel::gltf
