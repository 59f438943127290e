#include "runtime/scene/art/tackle_art.h"

#include "runtime/scene/art/solids.h"

#include <array>

namespace creel {
namespace {

void add_hull(Mesh& mesh) {
    struct Rib {
        float x, sheer, keel, beam;
    };
    constexpr std::array ribs{Rib{0.8F, 1.5F, 0.5F, 0}, Rib{2, 1.2F, -0.45F, 0.75F},
                              Rib{3.6F, 1.05F, -0.6F, 1}, Rib{5.6F, 1.05F, -0.55F, 0.95F},
                              Rib{7, 1.2F, -0.3F, 0.7F}};
    constexpr std::array<Colour, 3> planks{{{0xfaf3e3}, {0xe2543e}, {0xb23c2e}}};
    constexpr std::array seams{0.F, 0.2F, 0.6F, 1.F};
    const auto point = [](const Rib& rib, float down) {
        return Vec3(rib.x, rib.sheer + ((rib.keel - rib.sheer) * down),
                    rib.beam * (1 - (0.7F * down * down)));
    };
    for (std::size_t rib = 0; rib + 1 < ribs.size(); ++rib) {
        for (std::size_t plank = 0; plank < planks.size(); ++plank) {
            mesh.facet(point(ribs[rib], seams[plank]), point(ribs[rib + 1], seams[plank]),
                       point(ribs[rib + 1], seams[plank + 1]), point(ribs[rib], seams[plank + 1]),
                       paint(planks[plank]));
        }
    }
}

} // namespace

Mesh boat_mesh() {
    Mesh mesh;
    add_hull(mesh);

    return mesh;
}

Mesh hook_mesh() {
    Mesh mesh;
    const auto steel = paint({0xf4f8fb});
    mesh.tube({{0, 1.7F, 0},
               {0.55F, 0.7F, 0},
               {0.7F, -0.35F, 0},
               {0.45F, -0.85F, 0},
               {-0.05F, -1, 0},
               {-0.55F, -0.8F, 0},
               {-0.78F, -0.3F, 0},
               {-0.75F, 0.45F, 0}},
              0.19F, 0.13F, steel);
    mesh.facet({-0.92F, 0.1F, 0.1F}, {-0.72F, 0.85F, 0.1F}, {-0.3F, -0.05F, 0.1F}, steel);
    const Vec3 belly(0, 2.05F, 0.5F);
    for (const auto side : {-0.55F, 0.55F}) {
        mesh.facet(hook_eye, {side, belly.y, 0}, belly, paint({0xff7a3c}));
        mesh.facet({0, 1.4F, 0}, {side, belly.y, 0}, belly, paint({0xffd36b}));
    }
    return mesh;
}

Mesh strip_mesh() {
    Mesh mesh;
    mesh.quad({{0, -0.5F, 0}, paint(white)}, {{1, -0.5F, 0}, paint(white)}, {{1, 0.5F, 0}, paint(white)},
              {{0, 0.5F, 0}, paint(white)});
    return mesh;
}

Mesh glow_mesh() {
    Mesh mesh;
    mesh.disc({}, 1, 12, paint(white), paint(white, 0));
    return mesh;
}

Mesh bubble_mesh() {
    Mesh mesh;
    mesh.disc({}, 1, 7, paint(white, 0.25F), paint(white));
    return mesh;
}

Mesh rays_mesh() {
    Mesh mesh;
    for (int ray = 0; ray < 12; ++ray) {
        const auto turn = turned(z_axis, 30 * static_cast<float>(ray));
        mesh.triangle({{}, paint(white)}, {turn * Vec3(1, -0.13F, 0), paint(white, 0)},
                      {turn * Vec3(1, 0.13F, 0), paint(white, 0)});
    }
    return mesh;
}

Mesh cord_mesh() {
    Mesh mesh;
    solids::pole(mesh, {}, {1, 0, 0}, 1, 1, paint(white));
    return mesh;
}

Mesh bobber_mesh() {
    Mesh mesh;
    solids::lump(mesh, {0, -0.02F, 0}, 0.15F, 0.12F, paint(white), 2);
    solids::cone(mesh, {0, 0.06F, 0}, 0.12F, 0.3F, paint({0xff4a3a}));
    return mesh;
}

} // namespace creel
