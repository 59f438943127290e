#include "runtime/scene/art/lake_art.h"

#include <cmath>

namespace creel {
namespace {

constexpr float reach_ft = 70;

class LakeBuilder {
public:
    explicit LakeBuilder(bool night) : night_(night) {}

    Mesh build() {
        sky();
        ridge(1, 3.6F, 1.7F, pick(0x93b9cf, 0x22305c));
        ridge(2, 2.1F, 1.1F, pick(0x6b9f9c, 0x182748));
        pines(3, 1.5F, pick(0x3f7f68, 0x11203a));
        cabin(-6.2F);
        pines(4, 2.3F, pick(0x28624c, 0x0b172b));
        water();
        return std::move(mesh_);
    }

private:
    Paint pick(std::uint32_t by_day, std::uint32_t by_night) const {
        return paint({night_ ? by_night : by_day});
    }

    /// Each call gives a plane in front of the last.
    void come_nearer() { z_ += 0.12F; }
    Vertex at(float x, float y, const Paint& colour, float sway = 0) const {
        return {{x, y, z_}, colour, {sway, 0}};
    }

    void band(float left, float right, float low, float high, const Paint& below, const Paint& above) {
        mesh_.quad(at(left, low, below), at(right, low, below), at(right, high, above),
                   at(left, high, above));
    }

    void sky() {
        const auto high = pick(0x6fb7e8, 0x0a1030);
        band(-reach_ft, reach_ft, 0, 11, pick(0xfdeccb, 0x34427e), high);
        band(-reach_ft, reach_ft, 11, reach_ft, high, high);
        come_nearer();
        for (int star = 0; night_ && star < 110; ++star) {
            const auto light = paint({0xdfe8ff});
            mesh_.disc({30 * jitter(star, 1), 11 + (6.5F * jitter(star, 2)), z_},
                       0.055F + (0.02F * jitter(star, 3)), 4, light, light);
        }
        come_nearer();
        const auto disc = pick(0xfff8dc, 0xf1efd8);
        mesh_.disc({-3.2F, 6.2F, z_}, night_ ? 0.8F : 1.05F, 20, disc, disc);
    }

    void ridge(int seed, float height, float rise, const Paint& colour) {
        constexpr float step = 3.5F;
        come_nearer();
        const auto top = [&](int peak) { return height + (rise * jitter(peak, seed)); };
        for (int peak = -20; peak < 20; ++peak) {
            const auto x = (static_cast<float>(peak) + (0.4F * static_cast<float>(seed))) * step;
            const auto foot = brightened(colour, 1.12F);
            mesh_.quad(at(x, 0, foot), at(x + step, 0, foot), at(x + step, top(peak + 1), colour),
                       at(x, top(peak), colour));
        }
    }

    void pines(int seed, float height, const Paint& colour) {
        come_nearer();
        band(-reach_ft, reach_ft, 0, 0.3F, colour, colour);
        for (int tree = -45; tree < 45; ++tree) {
            const auto x = (static_cast<float>(tree) + (0.45F * jitter(tree, seed))) * height * 0.55F;
            // The near row leaves the cabin and the boat in the clear.
            if (height > 2 && x > -8.2F && x < 6.5F) {
                continue;
            }
            const auto tall = height * (1 + (0.28F * jitter(tree, seed + 9)));
            for (const auto tier : {0.1F, 0.38F}) {
                const auto half = tall * 0.27F * (1.1F - tier);
                mesh_.triangle(at(x - half, tall * tier, colour), at(x + half, tall * tier, colour),
                               at(x, tall * (0.65F + tier), brightened(colour, 1.15F)));
            }
        }
    }

    void cabin(float x) {
        const auto wall = pick(0x9a6238, 0x33262c);
        const auto roof = pick(0x6a3328, 0x1d1622);
        const auto window = pick(0xcfe8f0, 0xffcf5a);
        come_nearer();
        band(x - 1.1F, x + 1.1F, 0.25F, 1.45F, wall, wall);
        band(x + 0.5F, x + 0.75F, 1.45F, 2.35F, roof, roof);
        come_nearer();
        mesh_.triangle(at(x - 1.4F, 1.4F, roof), at(x + 1.4F, 1.4F, roof), at(x, 2.4F, roof));
        band(x - 0.75F, x - 0.25F, 0.7F, 1.15F, window, window);
        band(x + 0.2F, x + 0.65F, 0.25F, 1.15F, roof, roof);
    }

    void water() {
        come_nearer();
        const auto deep = pick(0x124a5c, 0x07182a);
        band(-reach_ft, reach_ft, -lake_bed_ft, 0, deep, pick(0x49b0b0, 0x1d4668));
        band(-reach_ft, reach_ft, -reach_ft, -lake_bed_ft, deep, deep);
        come_nearer();
        const auto glint = pick(0xc8f2ea, 0x5f86b8);
        for (int wave = -30; wave < 30; ++wave) {
            const auto x = (static_cast<float>(wave) + jitter(wave, 20)) * 1.5F;
            const auto y = -0.5F + (0.42F * jitter(wave, 21));
            mesh_.triangle(at(x - 0.6F, y, glint, 0.15F), at(x + 0.6F, y, glint, 0.15F),
                           at(x, y + 0.06F, glint, 0.25F));
        }
        const auto weed = pick(0x1f7456, 0x0d3336);
        for (int blade = -50; blade < 50; ++blade) {
            const auto x = (static_cast<float>(blade) + jitter(blade, 22)) * 0.9F;
            const auto tip = -lake_bed_ft + 3.4F + (2 * jitter(blade, 23));
            mesh_.triangle(at(x - 0.22F, -lake_bed_ft - 1, deep), at(x + 0.22F, -lake_bed_ft - 1, deep),
                           at(x + (0.5F * jitter(blade, 24)), tip, weed, 0.4F));
        }
    }

    bool night_;
    Mesh mesh_;
    float z_ = -5;
};

} // namespace

Mesh lake_mesh(bool night) {
    return LakeBuilder(night).build();
}

} // namespace creel
