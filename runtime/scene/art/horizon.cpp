#include "runtime/scene/art/horizon.h"

#include "runtime/scene/art/features.h"

#include <cmath>
#include <numbers>

namespace creel {
namespace {

/// Wider than any window shows.
constexpr float horizon_reach = 200;
/// Details stand only this far to each side.
constexpr float detailed_reach = 44;

/// It works from near to far, so that what is hidden is never painted.
class HorizonBuilder {
public:
    explicit HorizonBuilder(const Surroundings& around) : around_(around) {}

    Mesh build() {
        add_shore();
        z_ = -1.4F;
        add_land();
        if (around_.setting == Setting::cave) {
            add_roof();
        } else {
            add_clouds();
            add_lights();
        }
        z_ = -horizon_depth;
        band(-0.5F, 11, around_.horizon(), around_.zenith());
        band(11, horizon_reach, around_.zenith(), around_.zenith());
        return std::move(mesh_);
    }

private:
    void go_further() { z_ -= 0.1F; }
    Vertex at(float x, float y, const Paint& colour, float sway = 0) const {
        return {{x, y, z_}, colour, {sway, 0}};
    }

    void band(float low, float high, const Paint& below, const Paint& above) {
        mesh_.quad(at(-horizon_reach, low, below), at(horizon_reach, low, below),
                   at(horizon_reach, high, above), at(-horizon_reach, high, above));
    }

    void add_shore() {
        const auto& furnishing = furnishing_of(around_.setting);
        const bool is_open = around_.setting == Setting::open_sea || around_.setting == Setting::coast;
        const auto& features = is_open ? furnishing.afloat : furnishing.tall;
        const auto apart = around_.setting == Setting::open_sea ? 11.F : is_open ? 5.5F : 1.5F;
        add_feature(mesh_, furnishing.landmark, around_, {{-6.2F, 0.1F, -0.6F}, 0.55F, 3, 0.12F});
        const auto count = static_cast<int>(detailed_reach / apart);
        for (int index = -count; index <= count; ++index) {
            const auto x = (static_cast<float>(index) + (0.35F * jitter(index, 1))) * apart;
            // The landmark and the angler stand in the clear.
            const bool is_behind = x > -3.5F && x < 6;
            if (x < -8.2F || x > (is_open ? 6 : -4.4F)) {
                add_feature(mesh_, pick(features, index), around_,
                            {{x, 0.1F, -0.7F + (0.2F * jitter(index, 3))},
                             (is_behind ? 0.36F : 0.56F) + (0.1F * jitter(index, 2)),
                             index,
                             is_behind ? 0.4F : 0.16F});
            }
        }
    }

    void add_land() {
        const auto far = colour_of(mix(paint(around_.plants), paint(around_.rock), 0.4F));
        if (around_.setting != Setting::open_sea && around_.setting != Setting::coast) {
            band(-0.5F, 0.3F, around_.seen(around_.land, 0.15F), around_.seen(around_.land, 0.3F));
        }
        switch (around_.setting) {
        case Setting::open_sea:
            return band(-0.5F, 0.25F, around_.seen(around_.water, 0.1F), around_.seen(around_.water, 0.4F));
        case Setting::coast:
        case Setting::harbour:
            band(-0.5F, 0.25F, around_.seen(around_.water, 0.1F), around_.seen(around_.water, 0.4F));
            add_ridge(1, 1.7F, 0.5F, 2, around_.seen(far, 0.45F), true);
            return add_ridge(2, 3.2F, 0.8F, 3, around_.seen(around_.rock, 0.75F), true);
        case Setting::marsh:
            return add_ridge(1, 1.1F, 0.35F, 1.2F, around_.seen(far, 0.65F));
        case Setting::lake:
        case Setting::ice:
        case Setting::cave:
            add_ridge(1, 2.1F, 1.1F, 3.5F,
                      around_.seen(around_.setting == Setting::lake ? far : around_.rock, 0.55F));
            return add_ridge(
                2, 4, 1.9F, 3.5F,
                around_.seen(around_.setting == Setting::ice ? around_.land : around_.rock, 0.8F));
        default:
            add_ridge(1, 1.5F, 0.45F, 3, around_.seen(around_.land, 0.45F));
            return add_ridge(2, 2.7F, 0.8F, 4.5F, around_.seen(far, 0.8F));
        }
    }

    /// A headland sinks into the sea on the right.
    void add_ridge(int seed, float height, float rise, float step, const Paint& colour,
                   bool is_headland = false) {
        go_further();
        const auto count = static_cast<int>(1.5F * detailed_reach / step);
        const auto x_of = [&](int peak) {
            return (static_cast<float>(peak) + (0.4F * static_cast<float>(seed))) * step;
        };
        const auto top = [&](int peak) {
            return (height + (rise * jitter(peak, seed))) *
                   (is_headland ? std::clamp(-x_of(peak) / 7, 0.F, 1.F) : 1);
        };
        const auto foot = mix(colour, around_.horizon(), 0.22F);
        for (int peak = -count; peak < (is_headland ? 0 : count); ++peak) {
            mesh_.quad(at(x_of(peak), 0, foot), at(x_of(peak + 1), 0, foot),
                       at(x_of(peak + 1), top(peak + 1), colour), at(x_of(peak), top(peak), colour));
        }
    }

    void add_roof() {
        for (int row = 0; row < 2; ++row) {
            go_further();
            const auto colour = around_.seen(around_.rock, row == 0 ? 0.75F : 0.95F);
            const auto roof = row == 0 ? 10.F : 8.5F;
            band(roof, row == 0 ? horizon_reach : 10, colour, brightened(colour, row == 0 ? 0.2F : 1));
            for (int spike = -28; spike <= 28; ++spike) {
                const auto x = (static_cast<float>(spike) + (0.4F * jitter(spike, 30 + row))) * 1.6F;
                mesh_.triangle(at(x - 0.8F, roof, colour), at(x + 0.8F, roof, colour),
                               at(x, roof - 2 + (1.6F * jitter(spike, 40 + row)), colour));
            }
        }
    }

    void add_clouds() {
        const auto cover = around_.cloud_cover();
        const auto lit = mix(around_.seen(white), around_.horizon(), around_.is_night ? 0.7F : 0.25F);
        const auto shaded = mix(lit, around_.zenith(), 0.3F + (0.3F * cover));
        const auto apart = 8.5F - (5.5F * cover);
        const auto count = static_cast<int>(detailed_reach / apart);
        go_further();
        for (int cloud = -count; cloud <= count; ++cloud) {
            z_ -= 0.01F;
            const Vec2 middle((static_cast<float>(cloud) + 0.45F + (0.25F * jitter(cloud, 5))) * apart,
                              8 + (2.8F * jitter(cloud, 6)));
            const auto size = (0.9F + (0.25F * jitter(cloud, 7))) * (1 + cover);
            for (const auto& [across, radius] : {std::pair{-1.1F, 0.6F}, {0.F, 1.F}, {1.15F, 0.7F}}) {
                add_dome(middle + Vec2(across * size, 0), radius * size, shaded, lit);
            }
        }
    }

    void add_dome(Vec2 middle, float radius, const Paint& below, const Paint& above) {
        constexpr int corners = 6;
        const auto rim = [&](int corner) {
            const auto angle = std::numbers::pi_v<float> * static_cast<float>(corner) / corners;
            const auto up = 0.8F * radius * std::sin(angle);
            return at(middle.x + (radius * std::cos(angle)), middle.y + up, mix(below, above, 1.6F * up));
        };
        for (int corner = 1; corner < corners; ++corner) {
            mesh_.triangle(rim(0), rim(corner), rim(corner + 1));
        }
    }

    void add_lights() {
        const auto cover = around_.cloud_cover();
        if (cover > 0.8F) {
            return;
        }
        go_further();
        const auto light = around_.is_night ? paint({0xf1efd8})
                                            : mix(paint({0xfffbe0}), paint({0xffd9a0}), around_.twilight);
        const Vec3 middle(-8 + (16 * around_.arc),
                          2.6F + (4.8F * std::sin(std::numbers::pi_v<float> * around_.arc)), z_);
        mesh_.disc(middle, around_.is_night ? 0.8F : 1.05F, 20, light, light);
        go_further();
        for (int star = 0; around_.is_night && cover == 0 && star < 170; ++star) {
            const auto glint = paint({0xdfe8ff});
            mesh_.disc({detailed_reach * jitter(star, 1), 13 + (9.5F * jitter(star, 2)), z_},
                       0.055F + (0.02F * jitter(star, 3)), 3, glint, glint);
        }
    }

    const Surroundings& around_;
    Mesh mesh_;
    float z_ = 0;
};

} // namespace

Mesh horizon_mesh(const Surroundings& around) {
    return HorizonBuilder(around).build();
}

} // namespace creel
