#include "runtime/scene/art/lake_art.h"

namespace creel {

Mesh lake_mesh(const Surroundings& around) {
    constexpr float reach = 200;
    Mesh mesh;
    auto z = lake_z + 0.2F;
    const auto at = [&z](float x, float y, const Paint& colour, float sway = 0) {
        return Vertex{{x, y, z}, colour, {sway, 0}};
    };
    const auto surface = mix(around.seen(around.water), around.horizon(), 0.15F);
    const auto deep = surface * Paint(0.24F, 0.4F, 0.52F, 1);
    const auto glint = mix(surface, around.seen(white), 0.7F);
    for (int wave = -30; wave < 30; ++wave) {
        const auto x = (static_cast<float>(wave) + jitter(wave, 20)) * 1.5F;
        const auto y = -0.5F + (0.42F * jitter(wave, 21));
        mesh.triangle(at(x - 0.6F, y, glint, 0.15F), at(x + 0.6F, y, glint, 0.15F),
                      at(x, y + 0.06F, glint, 0.25F));
    }
    const auto weed = mix(around.seen(around.plants), deep, 0.45F);
    for (int blade = -50; blade < 50; ++blade) {
        const auto x = (static_cast<float>(blade) + jitter(blade, 22)) * 0.9F;
        const auto tip = -lake_bed_ft + 3.4F + (2 * jitter(blade, 23));
        mesh.triangle(at(x - 0.22F, -lake_bed_ft - 1, deep), at(x + 0.22F, -lake_bed_ft - 1, deep),
                      at(x + (0.5F * jitter(blade, 24)), tip, weed, 0.4F));
    }
    z = lake_z;
    mesh.quad(at(-reach, -lake_bed_ft, deep), at(reach, -lake_bed_ft, deep), at(reach, 0, surface),
              at(-reach, 0, surface));
    mesh.quad(at(-reach, -reach, deep), at(reach, -reach, deep), at(reach, -lake_bed_ft, deep),
              at(-reach, -lake_bed_ft, deep));
    return mesh;
}

} // namespace creel
