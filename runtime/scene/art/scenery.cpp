#include "runtime/scene/art/scenery.h"

#include "runtime/scene/art/water_colour.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace creel {
namespace {

constexpr float row_height = 3;
/// Wider than any window shows.
constexpr float far_side = 260;
constexpr float backdrop_z = -18;
constexpr float sky_z = -3;
constexpr std::array sides{-1, 1};

class SceneryBuilder {
public:
    SceneryBuilder(const Column& column, bool night)
        : column_(column), night_(night), wall_(feet(column.rules.width_ft.thousandths) / 2),
          bed_(feet(column.bottom) + 1.4F) {}

    /// Near things first, so that what they hide is never painted.
    Mesh build(float top, float bottom) {
        const auto first = static_cast<int>(std::floor(top / row_height));
        const auto last = static_cast<int>(std::ceil(bottom / row_height));
        for (int row = std::max(first, cliff_row); row < last && depth_of(row) < bed_ + 9; ++row) {
            for (const auto side : sides) {
                add_wall_row(row, side);
            }
        }
        if (bottom > bed_ - 15) {
            add_seabed();
        }
        if (top < 0) {
            add_sky();
        }
        for (int row = std::max(first, -4); row < last; ++row) {
            add_backdrop_row(row);
        }
        return std::move(mesh_);
    }

private:
    static constexpr int cliff_row = -2;

    static float depth_of(int row) { return static_cast<float>(row) * row_height; }
    Paint water(float depth) const { return water_colour(column_, depth, night_); }

    /// A colour as it looks at a place: dimmed by depth, and lost in the water with distance.
    Paint seen(Colour colour, const Vec3& at) const {
        const auto depth = -at.y;
        const auto lit = brightened(paint(colour), 0.4F + (0.6F * daylight(depth, night_)));
        return depth < 0 ? lit : mix(lit, water(depth), 0.3F + (0.7F * std::max(0.F, at.z / backdrop_z)));
    }

    Vec3 wall_point(int row, std::size_t step, int side) const {
        constexpr std::array outwards{0.6F, 0.F, 1.6F, 4.2F, 8.F, 13.F, 19.F, 27.F, 40.F, 70.F, far_side};
        const auto noise = [&](int salt) {
            return jitter(row, (static_cast<int>(step) * 16) + (salt * 3) + side + 1);
        };
        const auto out = outwards.at(step);
        const auto lean = row == cliff_row ? 2.F : 0.F;
        const std::array near{-11.F, 1.2F};
        return {static_cast<float>(side) *
                    (wall_ + out + lean + (noise(0) * (step == 0 ? 1.3F : 0.22F + (0.13F * out)))),
                -depth_of(row) + (row == 0 ? 0 : noise(1) * 1.05F),
                step < near.size() ? near.at(step) : 3.2F + (noise(2) * 1.5F)};
    }

    void add_wall_row(int row, int side) {
        for (std::size_t step = 0; step < 10; ++step) {
            const std::array face{wall_point(row, step, side), wall_point(row, step + 1, side),
                                  wall_point(row + 1, step + 1, side), wall_point(row + 1, step, side)};
            const auto chance = jitter(row, 500 + (static_cast<int>(step) * side));
            const Colour wet{chance > 0.7F ? 0x4c6b55U : 0x5b5d63U};
            const Colour dry{row == cliff_row ? 0x6fae52U : 0xa89a86U};
            const auto colour = seen(row < 0 ? dry : wet, (face[0] + face[1] + face[2] + face[3]) / 4.F);
            mesh_.facet(face[0], face[1], face[2], colour);
            mesh_.facet(face[0], face[2], face[3], brightened(colour, 0.94F));
        }
        if (row > 1 && jitter(row, 900 + side) > 0.45F) {
            add_weed(wall_point(row, 2, side) + Vec3(0, 0, 1.6F), 2.6F, (row * 2) + side);
        }
    }

    void add_weed(const Vec3& root, float height, int seed) {
        constexpr std::array<Colour, 4> colours{{{0x3fae5a}, {0x2c9a78}, {0x86b83c}, {0xe0687a}}};
        constexpr int joints = 4;
        const auto colour =
            seen(colours.at(static_cast<std::size_t>(std::abs(jitter(seed, 1)) * 3.5F)), root);
        for (int blade = -1; blade <= 1; ++blade) {
            const auto length = height * (0.8F + (0.3F * jitter(seed, 5 + blade)));
            const auto edge = [&](int joint, float side) {
                const auto up = static_cast<float>(joint) / joints;
                const auto x = (static_cast<float>(blade) * (0.15F + (0.6F * up))) +
                               (side * 0.24F * std::sin(0.5F + (2.6F * up)));
                return Vertex{root + Vec3(x, length * up, 0.05F * static_cast<float>(blade)),
                              brightened(colour, 0.8F + (0.6F * up)),
                              {0.13F * length * up * up, 0}};
            };
            for (int joint = 0; joint < joints; ++joint) {
                mesh_.quad(edge(joint, -1), edge(joint, 1), edge(joint + 1, 1), edge(joint + 1, -1));
            }
        }
    }

    void add_boulder(const Vec3& foot, float size, int seed) {
        constexpr int corners = 6;
        const auto colour = seen({0x8a8580}, foot);
        const auto rim = [&](int corner, float height, float radius) {
            const auto angle =
                (static_cast<float>(corner % corners) + (0.3F * jitter(seed, corner % corners))) * 1.047F;
            return foot +
                   (Vec3(std::cos(angle) * radius, height + (0.12F * jitter(seed, 9 + (corner % corners))),
                         std::sin(angle) * radius) *
                    size);
        };
        for (int corner = 0; corner < corners; ++corner) {
            mesh_.facet(rim(corner, -0.3F, 1), rim(corner + 1, -0.3F, 1), rim(corner + 1, 0.5F, 0.75F),
                        rim(corner, 0.5F, 0.75F), colour);
            mesh_.facet(rim(corner, 0.5F, 0.75F), rim(corner + 1, 0.5F, 0.75F),
                        foot + Vec3(0, 0.85F * size, 0), colour);
        }
    }

    /// The bed rises away from the viewer, so that it shows from a level camera.
    Vec3 on_bed(float x, float z) const { return {x, -bed_ - (z * (z > 0 ? 0.9F : 0.2F)), z}; }

    void add_seabed() {
        constexpr std::array distances{40.F, 9.F, 5.F, 2.F, -1.F, -4.F, -8.F, -12.F, backdrop_z + 0.5F};
        constexpr float tile = 2.6F;
        const auto across = static_cast<int>(wall_ / tile) + 8;
        const auto point = [&](int place, std::size_t band) {
            const auto salt = static_cast<int>(band);
            const auto x = std::abs(place) == across
                               ? std::copysign(far_side, static_cast<float>(place))
                               : (static_cast<float>(place) + (0.3F * jitter(place, salt))) * tile;
            return on_bed(x, distances.at(band)) + Vec3(0, 0.35F * jitter(place, 40 + salt), 0);
        };
        const auto count = static_cast<int>(wall_ * 0.8F);
        for (int index = 0; index < count; ++index) {
            const auto spot = [&](int salt, float nearest) {
                const auto x = wall_ * (((2 * (static_cast<float>(index) + 0.5F) + jitter(index, salt)) /
                                         static_cast<float>(count)) -
                                        1);
                return on_bed(x, nearest - (std::abs(jitter(index, salt + 1)) * 9));
            };
            add_boulder(spot(70, 3), 0.9F + (0.5F * jitter(index, 75)), index);
            add_weed(spot(80, -1.5F) - Vec3(0, 0.3F, 0), 4.6F + (2 * jitter(index, 85)), index);
        }
        for (std::size_t band = 0; band + 1 < distances.size(); ++band) {
            for (int place = -across; place < across; ++place) {
                const auto sand = brightened(seen({0xe6cf9a}, point(place, band + 1)),
                                             0.92F + (0.04F * jitter(place, 60 + static_cast<int>(band))));
                mesh_.facet(point(place, band), point(place + 1, band), point(place + 1, band + 1),
                            point(place, band + 1), sand);
            }
        }
    }

    void add_sky() {
        const auto horizon = paint({night_ ? 0x35447eU : 0xffeccbU});
        const auto zenith = paint({night_ ? 0x0b1130U : 0x6cbdf0U});
        const auto light = paint({night_ ? 0xeef1ffU : 0xfffbe0U});
        mesh_.disc({-0.55F * wall_, 7.5F, sky_z + 0.1F}, night_ ? 1.1F : 1.5F, 16, light, light);
        for (int star = 0; night_ && star < 60; ++star) {
            mesh_.disc({40 * jitter(star, 1), 14 + (11 * jitter(star, 2)), sky_z + 0.1F}, 0.09F, 4, light,
                       light);
        }
        for (int hill = -8; hill <= 8; ++hill) {
            const auto x = 5.5F * (static_cast<float>(hill) + (0.4F * jitter(hill, 3)));
            const auto colour =
                mix(horizon, paint({night_ ? 0x141c40U : 0x5f9fb0U}), 0.55F + (0.2F * jitter(hill, 4)));
            const auto z = sky_z + 0.3F + (0.01F * static_cast<float>(hill));
            mesh_.triangle({{x - 6, 0, z}, colour}, {{x + 6, 0, z}, colour},
                           {{x, 2 + jitter(hill, 5), z}, colour});
        }
        add_sheet(sky_z, 0, horizon, 12, zenith);
        add_sheet(sky_z, 12, zenith, 120, zenith);
    }

    void add_backdrop_row(int row) {
        add_sheet(backdrop_z, -depth_of(row), water(depth_of(row)), -depth_of(row + 1),
                  water(depth_of(row + 1)));
    }

    void add_sheet(float z, float y, const Paint& colour, float other_y, const Paint& other_colour) {
        mesh_.quad({{-far_side, y, z}, colour}, {{far_side, y, z}, colour},
                   {{far_side, other_y, z}, other_colour}, {{-far_side, other_y, z}, other_colour});
    }

    const Column& column_;
    bool night_;
    float wall_;
    float bed_;
    Mesh mesh_;
};

} // namespace

Mesh scenery_mesh(const Column& column, bool night, float top, float bottom) {
    return SceneryBuilder(column, night).build(top, bottom);
}

Mesh sunlight_mesh(const Column& column, bool night) {
    Mesh mesh;
    const auto wall = feet(column.rules.width_ft.thousandths) / 2;
    const auto bright = paint({0xf2ffe8}, night ? 0.07F : 0.2F);
    const auto faded = paint({0xf2ffe8}, 0);
    for (int shaft = -2; shaft <= 2; ++shaft) {
        const auto x = (wall * 0.42F * (static_cast<float>(shaft) + (0.4F * jitter(shaft, 1)))) - 2;
        const auto width = 0.8F + (0.5F * jitter(shaft, 2));
        const auto length = 42 + (14 * jitter(shaft, 3));
        const auto foot = x + (0.17F * length);
        mesh.quad({{x - width, 0, -6}, bright}, {{x + width, 0, -6}, bright},
                  {{foot + (2 * width), -length, -6}, faded, {1.2F, 0}},
                  {{foot - (2 * width), -length, -6}, faded, {1.2F, 0}});
    }
    auto surface = mix(water_colour(column, 0, night), paint({0xffffff}), night ? 0.15F : 0.5F);
    surface.w = 0.9F;
    const Paint below(Vec3(water_colour(column, 0, night)), 0);
    const auto crests = static_cast<int>(wall) + 3;
    for (int crest = -crests; crest < crests; ++crest) {
        const auto top = [&surface](int place) {
            return Vertex{
                {static_cast<float>(place), place % 2 == 0 ? 0.2F : 0.F, 1.1F}, surface, {0.45F, 0}};
        };
        const auto under = [&below](int place) {
            return Vertex{{static_cast<float>(place), -2.2F, 1.1F}, below};
        };
        mesh.quad(top(crest), top(crest + 1), under(crest + 1), under(crest));
    }
    return mesh;
}

} // namespace creel
