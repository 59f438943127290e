#pragma once

#include "content/art/gltf_accessor.h"
#include "content/art/gltf_frame.h"
#include "content/art/gltf_material.h"
#include "content/model/limits.h"

namespace creel::gltf {

/// How a node holds its mesh.
struct Pose {
    Frame frame;
    /// Of a skin. They replace `frame`.
    std::span<const Frame> joints;
    /// Of the morph targets.
    std::span<const double> weights;
};

/// One part of a mesh.
class Primitive {
public:
    /// `pose` is the one at rest.
    static tl::expected<Primitive, Message> of(const Document& document, const tinygltf::Primitive& declared,
                                               const Pose& pose, const Surface& surface);

    std::size_t triangle_count() const;
    /// Its corners run anticlockwise, seen from its front. None for an index or a number that makes no sense.
    /// Its `points` are the primitive's vertices.
    std::optional<ModelData::Triangle> triangle(std::size_t number, const Pose& pose) const;
    std::optional<ModelData::Point> point_at(std::size_t vertex, const Pose& pose) const;
    /// Whether the alpha of its vertex colours leaves nothing of a triangle, which must make sense.
    bool is_faded_out(std::size_t number) const;

private:
    struct Morph {

        Accessor positions;
        Accessor normals;
    };

    tl::expected<void, Message> read_morphs(const Document& document, const tinygltf::Primitive& declared,
                                            std::span<const double> weights);
    std::optional<std::array<std::size_t, 3>> vertices_of(std::size_t triangle) const;
    Frame frame_at(std::size_t vertex, const Pose& pose) const;
    std::optional<ModelData::Corner> corner_at(std::size_t vertex, const Pose& pose) const;

    int mode_ = 0;

    Surface surface_;
    // Those that it lacks are empty.
    Accessor positions_;
    Accessor normals_;
    Accessor colours_;
    Accessor uvs_;
    Accessor joints_;
    Accessor joint_weights_;
    Accessor indices_;
    std::vector<Morph> morphs_;
};

} // namespace creel::gltf
