#include "runtime/scene/art/props.h"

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

void add_angler(Mesh& mesh) {
    const auto oilskin = paint({0xffc533});
    const auto skin = paint({0xe9b48c});
    mesh.tube({{4.7F, 0.6F, -0.5F}, {4.6F, 2, -0.5F}, {4.45F, 2.7F, -0.5F}}, 0.85F, 0.45F, oilskin);
    mesh.tube({{4.5F, 2.35F, 0.2F}, {3.9F, 1.85F, 0.25F}, {3.25F, 2.15F, 0.2F}}, 0.24F, 0.17F,
              brightened(oilskin, 0.88F));
    mesh.disc({3.2F, 2.2F, 0.45F}, 0.19F, 6, skin, skin);
    mesh.disc({4.35F, 3.1F, 0}, 0.48F, 8, skin, brightened(skin, 0.92F));
    mesh.facet({3.55F, 3.35F, 0.1F}, {5.15F, 3.05F, 0.1F}, {4.8F, 3.8F, 0.1F}, {4.1F, 3.85F, 0.1F}, oilskin);
    mesh.tube({{3.6F, 1.5F, 0.1F}, {2.5F, 3.7F, 0}, {1.3F, 5.4F, 0}, rod_tip}, 0.1F, 0.04F,
              paint({0x4a3222}));
}

} // namespace

Mesh boat_mesh() {
    Mesh mesh;
    add_hull(mesh);
    add_angler(mesh);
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

} // namespace creel
