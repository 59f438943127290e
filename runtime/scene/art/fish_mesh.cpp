#include "runtime/scene/art/fish_mesh.h"

#include "runtime/scene/art/fish_shapes.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace creel {
namespace {

constexpr float pi = std::numbers::pi_v<float>;
constexpr std::array rings{0.F, 0.05F, 0.13F, 0.23F, 0.32F, 0.42F, 0.51F, 0.61F, 0.7F, 0.8F, 0.9F, 1.F};
/// Faces from the back to the belly, on each flank.
constexpr int flank_rows = 5;
constexpr std::array flanks{1.F, -1.F};

class FishBuilder {
public:
    explicit FishBuilder(const FishLook& look)
        : look_(look), shape_(shape_of(look.shape)), fins_(paint(look.fin_colour)),
          nose_(shape_.ornament == Ornament::bill ? 0.3F : 0.5F), tail_root_(shape_.tail_length - 0.5F) {}

    Mesh build() {
        for (const auto flank : flanks) {
            add_flank(flank);
            add_eye(flank);
            add_paired_fins(flank);
            add_ornament(flank);
        }
        add_fin(shape_.dorsal, 1);
        add_fin(shape_.rear_dorsal, 1);
        add_fin(shape_.anal, -1);
        add_tail();

        return std::move(mesh_);
    }

private:
    float girth(float along) const {
        if (along < shape_.deepest_at) {
            return std::pow(std::sin(pi / 2 * along / shape_.deepest_at), shape_.pointedness);
        }
        const auto past = (along - shape_.deepest_at) / (1 - shape_.deepest_at);
        return std::lerp(shape_.stalk, 1.F, 0.5F + (0.5F * std::cos(pi * std::pow(past, 1.2F))));
    }

    /// `down` runs from 0 on the back to 1 on the belly.
    Vec3 skin(float along, float down, float flank) const {
        return {std::lerp(nose_, tail_root_, along), shape_.half_height * girth(along) * std::cos(pi * down),
                flank * shape_.half_width * girth(along) * std::sin(pi * down)};
    }

    Paint skin_colour(std::size_t ring, int row) const {
        constexpr std::array paleness{0.F, 0.F, 0.22F, 0.8F, 1.F};
        const bool on_body = ring >= 3;
        const bool barred = look_.pattern == Pattern::bars && on_body && ring % 2 == 1 && row < 3;
        const bool striped = look_.pattern == Pattern::stripe && on_body && row == 2;
        return barred || striped ? paint(look_.pattern_colour)
                                 : mix(paint(look_.colour), paint(look_.belly_colour),
                                       paleness.at(static_cast<std::size_t>(row)));
    }

    void add_flank(float flank) {
        for (std::size_t ring = 0; ring + 1 < rings.size(); ++ring) {
            for (int row = 0; row < flank_rows; ++row) {
                const auto top = static_cast<float>(row) / flank_rows;
                const auto bottom = static_cast<float>(row + 1) / flank_rows;
                const std::array face{skin(rings[ring], top, flank), skin(rings[ring + 1], top, flank),
                                      skin(rings[ring + 1], bottom, flank), skin(rings[ring], bottom, flank)};
                mesh_.facet(face[0], face[1], face[2], face[3], skin_colour(ring, row));
                if (look_.pattern == Pattern::spots && ring >= 3 && (row == 1 || row == 2) &&
                    (static_cast<int>(ring) + row) % 2 == 0) {
                    add_spot(face, flank);
                }
            }
        }
    }

    void add_spot(const std::array<Vec3, 4>& face, float flank) {
        const auto middle = (face[0] + face[1] + face[2] + face[3]) / 4.F;
        const auto tip = [&](std::size_t edge) {
            return middle + ((((face[edge] + face[(edge + 1) % 4]) / 2.F) - middle) * 0.72F) +
                   Vec3(0, 0, 0.004F * flank);
        };
        mesh_.facet(tip(0), tip(1), tip(2), tip(3), paint(look_.pattern_colour));
    }

    void add_eye(float flank) {
        const auto along = shape_.pointedness >= 1 ? 0.17F : 0.125F;
        const auto centre = skin(along, 0.38F, flank);
        const auto out = [&](float lift) {
            return Vec3(centre.x, centre.y, skin(along + 0.04F, 0.5F, flank).z + (flank * lift));
        };
        mesh_.disc(out(0.002F), shape_.eye, 6, paint({0xfffbe8}), paint({0xfffbe8}));
        mesh_.disc(out(0.006F) + Vec3(shape_.eye / 6, 0, 0), shape_.eye * 0.62F, 6, paint({0x0b1118}),
                   paint({0x0b1118}));
    }

    void add_paired_fins(float flank) {
        const auto size = 0.05F + (0.3F * shape_.half_height);
        for (const auto& [along, down] : {std::pair{0.25F, 0.62F}, {0.4F, 0.9F}}) {
            const auto root = skin(along, down, flank);
            mesh_.facet(root, root + (Vec3(-1.25F, -0.25F, 0.55F * flank) * size),
                        root + (Vec3(-0.7F, -0.8F, 0.55F * flank) * size), fins_);
        }
    }

    /// `up` is 1 for a fin on the back, and −1 for one on the belly.
    void add_fin(const Fin& fin, float up) {
        constexpr int rays = 5;
        const auto root = [&](int ray) {
            return skin(std::lerp(fin.from, fin.to, static_cast<float>(ray) / rays), 0, 1) *
                   Vec3(1, 0.9F * up, 0);
        };
        const auto tip = [&](int ray) {
            const auto height = fin.height * std::lerp(fin.trailing, 1.F,
                                                       std::pow(1 - (static_cast<float>(ray) / rays), 1.6F));
            return root(ray) + Vec3(-0.45F * height, up * height * 1.15F, 0);
        };
        for (int ray = 0; fin.height > 0 && ray < rays; ++ray) {
            const auto next =
                fin.spiny ? root(ray + 1) + ((tip(ray + 1) - root(ray + 1)) * 0.55F) : tip(ray + 1);
            mesh_.facet(root(ray), tip(ray), next, root(ray + 1),
                        brightened(fins_, ray % 2 == 0 ? 1.08F : 0.95F));
        }
    }

    void add_tail() {
        const Vec3 root(tail_root_ + 0.02F, 0, 0);
        const Vec3 notch(-0.5F + (shape_.tail_length * shape_.tail_fork), 0, 0);
        for (const auto lobe : {1.F, -shape_.lower_lobe}) {
            const Vec3 tip(tail_root_ - (shape_.tail_length * std::abs(lobe)), shape_.tail_span * lobe, 0);
            const auto edge = root + Vec3(0, std::copysign(shape_.half_height * shape_.stalk, lobe), 0);
            const auto between = (tip + notch) / 2.F;
            mesh_.facet(root, edge, tip, between, brightened(fins_, 1.08F));
            mesh_.facet(root, between, notch, brightened(fins_, 0.92F));
        }
    }

    void add_teeth(float flank, float until, float size) {
        const Vec3 lift(0, 0, flank * 0.012F);
        const auto corner = skin(until, 0.6F, flank) + lift;
        const auto upper = skin(0.012F, 0.4F, flank) + lift;
        const auto lower = skin(0.035F, 0.85F, flank) + Vec3(0, 0, upper.z);
        mesh_.facet(upper, lower, corner, paint({0x22141a}));
        for (const auto share : {0.05F, 0.3F, 0.55F}) {
            const auto base = lower + ((corner - lower) * share) + lift;
            mesh_.facet(base, base + Vec3(-size / 2, 0, 0), base + Vec3(0, size, 0), paint({0xffffff}));
        }
    }

    void add_ornament(float flank) {
        const Vec3 nose(nose_, 0, 0);
        const bool once = flank > 0;
        if (shape_.ornament == Ornament::bill && once) {
            mesh_.tube({nose + Vec3(-0.04F, 0.004F, 0), {0.5F, 0.01F, 0}}, 0.015F, 0.003F,
                       paint(look_.colour));
        } else if (shape_.ornament == Ornament::whiskers) {
            for (const auto droop : {0.07F, -0.07F, -0.13F}) {
                const auto root = skin(0.04F, 0.55F, flank);
                mesh_.tube({root, root + Vec3(0.035F, droop * 0.6F, 0.05F * flank),
                            root + Vec3(-0.07F, droop * 1.4F, 0.09F * flank)},
                           0.008F, 0.003F, paint(look_.belly_colour));
            }
        } else if (shape_.ornament == Ornament::plates && once) {
            for (const auto along : {0.22F, 0.31F, 0.4F, 0.49F, 0.58F, 0.67F}) {
                mesh_.facet(skin(along - 0.04F, 0.05F, 0), skin(along + 0.02F, 0, 0) + Vec3(0, 0.03F, 0),
                            skin(along + 0.04F, 0.05F, 0), paint(look_.pattern_colour));
            }
        } else if (shape_.ornament == Ornament::jaw) {
            add_teeth(flank, 0.16F, 0.012F);
        } else if (shape_.ornament == Ornament::lure) {
            add_teeth(flank, 0.2F, 0.055F);
            const auto bulb = nose + Vec3(0.03F, 0.22F, 0);
            mesh_.tube({skin(0.2F, 0, 0), nose + Vec3(-0.1F, 0.3F, 0), nose + Vec3(0, 0.29F, 0), bulb},
                       0.009F, 0.005F, fins_);
            mesh_.disc(bulb + Vec3(0, 0, 0.01F * flank), 0.035F, 6, paint({0xffffff}), paint({0xb8fff0}));
        }
    }

    const FishLook& look_;
    FishShape shape_;
    Paint fins_;
    float nose_;
    float tail_root_;
    Mesh mesh_;
};

} // namespace

Body fish_body(const FishLook& look) {
    if (look.asset && look.asset->data()) {
        return ModelMeshes(look.asset, Fit::fish, look.heading).at_rest();
    }
    auto mesh = FishBuilder(look).build();
    for (auto& vertex : mesh.vertices()) {
        vertex.sway = tail_sway(vertex.position);
    }
    return {std::make_shared<const Mesh>(std::move(mesh))};
}

Vec2 tail_sway(const Vec3& point) {
    const auto behind_head = std::max(0.F, 0.25F - point.x);
    return {0, 0.26F * behind_head * behind_head};
}

} // namespace creel
