#include "runtime/api/scene_view.h"

namespace creel::api {
namespace {

// Vertices are handed over where they lie.
static_assert(sizeof(Vertex) == sizeof(CreelVertex) &&
              offsetof(Vertex, colour) == offsetof(CreelVertex, colour) &&
              offsetof(Vertex, sway) == offsetof(CreelVertex, sway) &&
              offsetof(Vertex, texel) == offsetof(CreelVertex, texel));

CreelPlacement view_of(const Placement& placement) {
    const auto& [place, size, turn, tint, tint_share, sway_phase, wave] = placement;
    return {{place.x, place.y, place.z},
            {size.x, size.y, size.z},
            {turn.x, turn.y, turn.z, turn.w},
            {tint.x, tint.y, tint.z, tint.w},
            tint_share,
            sway_phase,
            {wave.x, wave.y}};
}

const CreelVertex* view_of(const Vertex* vertices) {
    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-reinterpret-cast): the assertion above holds them alike.
    return reinterpret_cast<const CreelVertex*>(vertices);
}

} // namespace

CreelImage view_of(const Image& image) {
    return {image.width, image.height, image.rgba.data()};
}

const CreelScene& SceneView::of(const Scene& scene) {
    if (scene_.number == static_cast<std::uint32_t>(scene.number)) {
        return scene_;
    }
    meshes_.clear();
    placements_.clear();
    batches_.clear();
    ids_.forget_the_dead();
    for (const auto* list : {&scene.solids, &scene.veils}) {
        for (const auto& [mesh, placements] : *list) {
            meshes_.push_back(mesh);
            batches_.push_back({.mesh_id = ids_.of(mesh),
                                .is_see_through = list == &scene.veils ? 1U : 0U,
                                .vertex_count = static_cast<std::uint32_t>(mesh->vertices().size()),
                                .placement_count = static_cast<std::uint32_t>(placements.size()),
                                .vertices = view_of(mesh->vertices().data()),
                                .texture = mesh->texture() ? view_of(*mesh->texture()) : CreelImage{},
                                .texture_id = mesh->texture() ? ids_.of(mesh->texture()) : 0});
            for (const auto& placement : placements) {
                placements_.push_back(view_of(placement));
            }
        }
    }
    for (const auto* next = placements_.data(); auto& batch : batches_) {
        batch.placements = next;
        next += batch.placement_count;
    }
    const auto& [place, pitch] = scene.camera;
    scene_ = {static_cast<std::uint32_t>(scene.number),
              {place.x, place.y, place.z},
              pitch,
              Camera::field_of_view,
              static_cast<std::uint32_t>(batches_.size()),
              batches_.data()};
    return scene_;
}

} // namespace creel::api
