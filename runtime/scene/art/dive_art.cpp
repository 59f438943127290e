#include "runtime/scene/art/dive_art.h"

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

constexpr std::array both_sides{-1, 1};

class DiveBuilder {
public:
    DiveBuilder(const Column& column, const Surroundings& around)
        : column_(column), around_(around), wall_(feet(column.rules.width_ft.thousandths) / 2),
          bed_(-on_seabed(column, 0, 0).y) {}

    /// Near things first, so that what they hide is never painted.
    Mesh build(float top, float bottom) {
        const auto first = static_cast<int>(std::floor(top / row_height));
        const auto last = static_cast<int>(std::ceil(bottom / row_height));
        for (int row = std::max(first, top_row()); row < last && depth_of(row) < bed_ + 9; ++row) {
            for (const auto side : both_sides) {
                add_wall_row(row, side);
            }
        }
        if (bottom > bed_ - 15) {
            add_seabed();
        }
        for (int row = std::max(first, 1); row < last && depth_of(row + 2) < bed_; ++row) {
            add_shoal(row);
        }
        for (int row = std::max(first, -4); row < last; ++row) {
            add_backdrop_row(row);
        }
        return std::move(mesh_);
    }

private:
    /// On the open sea, the reefs stay under water.
    int top_row() const {
        return around_.setting == Setting::open_sea ? 0 : around_.setting == Setting::cave ? -2 : -1;
    }

    static float depth_of(int row) { return static_cast<float>(row) * row_height; }
    Paint water(float depth) const { return water_colour(column_, depth, around_); }

    /// A colour as it looks at a place: dimmed by depth, and lost in the water with distance.
    Paint seen(Colour colour, const Vec3& at) const {
        const auto depth = -at.y;
        const auto lit = brightened(paint(colour), 0.4F + (0.6F * daylight(depth, around_.is_dark())));
        return depth < 0 ? around_.seen(colour)
                         : mix(lit, water(depth), 0.3F + (0.7F * std::max(0.F, at.z / backdrop_z)));
    }

    /// A reef is a narrow pillar, so that a wide window shows water beyond it.
    Vec3 wall_point(int row, std::size_t step, int side) const {
        constexpr std::array outwards{0.6F, 0.F, 1.4F, 3.1F, 4.4F, 4.F};
        constexpr std::array nearness{-11.F, 1.2F, 3.F, 2.4F, -1.F, -11.F};
        const auto noise = [&](int salt) {
            return jitter(row, (static_cast<int>(step) * 16) + (salt * 3) + side + 1);
        };
        const auto bulge =
            step > 2 ? 1.3F * std::sin((0.7F * static_cast<float>(row)) + static_cast<float>(side)) : 0;
        const auto out = outwards.at(step) + bulge + (noise(0) * (step == 1 ? 0.22F : 0.7F));
        const bool is_top = row == top_row();
        return {static_cast<float>(side) * (wall_ + (is_top ? std::lerp(out, 2.2F, 0.7F) : out)),
                -depth_of(row) + (is_top ? -0.9F : 0) + (row == 0 ? 0 : noise(1) * 0.9F),
                (is_top ? 0.2F : 1) * (nearness.at(step) + (0.8F * noise(2)))};
    }

    void add_wall_row(int row, int side) {
        const auto rock = colour_of(brightened(paint(around_.rock), 0.68F));
        const auto mossy = colour_of(mix(paint(rock), paint(around_.plants), 0.3F));
        for (std::size_t step = 0; step < 5; ++step) {
            const std::array face{wall_point(row, step, side), wall_point(row, step + 1, side),
                                  wall_point(row + 1, step + 1, side), wall_point(row + 1, step, side)};
            const auto wet = jitter(row, 500 + (static_cast<int>(step) * side)) > 0.6F ? mossy : rock;
            const auto colour =
                seen(row < 0 ? around_.rock : wet, (face[0] + face[1] + face[2] + face[3]) / 4.F);
            mesh_.facet(face[0], face[1], face[2], colour);
            mesh_.facet(face[0], face[2], face[3], brightened(colour, 0.94F));
        }
        if (row > 1 && jitter(row, 950 + side) > 0.3F) {
            add_weed(wall_point(row, 4, side) + Vec3(0, 0, 0.5F), 3.4F, (row * 3) + side);
        }
        if (row > 1 && jitter(row, 900 + side) > 0.45F) {
            add_weed(wall_point(row, 2, side) + Vec3(0, 0, 1.6F), 2.6F, (row * 2) + side);
        }
    }

    /// Far fish, beyond the reefs.
    void add_shoal(int row) {
        for (const auto side : both_sides) {
            const Vec3 middle(static_cast<float>(side) * (wall_ + 22 + (13 * jitter(row, 700 + side))),
                              -depth_of(row), backdrop_z + 1);
            const auto colour = brightened(water(depth_of(row)), 0.8F);
            for (int fish = 0; fish < 7 && jitter(row, 710 + side) > 0.35F; ++fish) {
                const auto nose =
                    middle + Vec3(4.5F * jitter(row + fish, 720), 1.8F * jitter(row + fish, 730), 0);
                const auto point = [&](float back, float up) {
                    return Vertex{nose + Vec3(back * static_cast<float>(side), up, 0), colour, {0.8F, 0}};
                };
                mesh_.quad(point(0, 0), point(0.5F, 0.24F), point(1.3F, 0), point(0.5F, -0.24F));
                mesh_.triangle(point(1.15F, 0), point(1.65F, 0.26F), point(1.65F, -0.26F));
            }
        }
    }

    void add_weed(const Vec3& root, float height, int seed) {
        const std::array<Colour, 4> colours{
            {around_.plants, {0x2c9a78}, around_.plants, {around_.is_salty() ? 0xe0687aU : 0x86b83cU}}};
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
        const auto colour = seen(around_.rock, foot);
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

    Vec3 on_bed(float x, float z) const { return on_seabed(column_, x, z); }

    void add_seabed() {
        constexpr std::array distances{40.F, 9.F, 5.F, 2.F, -1.F, -4.F, -8.F, -12.F, backdrop_z + 0.5F};
        constexpr float tile = 2.6F;
        const auto across = static_cast<int>(wall_ / tile) + 12;
        const auto point = [&](int place, std::size_t band) {
            const auto salt = static_cast<int>(band);
            const auto x = std::abs(place) == across
                               ? std::copysign(far_side, static_cast<float>(place))
                               : (static_cast<float>(place) + (0.3F * jitter(place, salt))) * tile;
            return on_bed(x, distances.at(band)) + Vec3(0, 0.35F * jitter(place, 40 + salt), 0);
        };
        const auto reach = wall_ + 16;
        const auto count = static_cast<int>(reach * 0.6F);
        for (int index = 0; index < count; ++index) {
            const auto spot = [&](int salt, float nearest) {
                const auto x = reach * (((2 * (static_cast<float>(index) + 0.5F) + jitter(index, salt)) /
                                         static_cast<float>(count)) -
                                        1);
                return on_bed(x, nearest - (std::abs(jitter(index, salt + 1)) * 9));
            };
            add_boulder(spot(70, 3), 0.9F + (0.5F * jitter(index, 75)), index);
            add_weed(spot(80, -1.5F) - Vec3(0, 0.3F, 0), 4.6F + (2 * jitter(index, 85)), index);
        }
        for (std::size_t band = 0; band + 1 < distances.size(); ++band) {
            for (int place = -across; place < across; ++place) {
                const auto sand = brightened(
                    seen(around_.is_salty() ? Colour{0xe6cf9a}
                                            : colour_of(mix(paint(around_.rock), paint({0xb89a66}), 0.5F)),
                         point(place, band + 1)),
                    0.92F + (0.04F * jitter(place, 60 + static_cast<int>(band))));
                mesh_.facet(point(place, band), point(place + 1, band), point(place + 1, band + 1),
                            point(place, band + 1), sand);
            }
        }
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
    const Surroundings& around_;
    float wall_;
    float bed_;
    Mesh mesh_;
};

} // namespace

Mesh dive_mesh(const Column& column, const Surroundings& around, float top, float bottom) {
    return DiveBuilder(column, around).build(top, bottom);
}

Vec3 on_seabed(const Column& column, float x, float z) {
    return {x, -feet(column.bottom) - 1.4F - (z * (z > 0 ? 0.9F : 0.2F)), z};
}

Mesh sunlight_mesh(const Column& column, const Surroundings& around) {
    const bool night = around.is_dark();
    Mesh mesh;
    const auto wall = feet(column.rules.width_ft.thousandths) / 2;
    const auto bright = paint({0xf2ffe8}, night ? 0.07F : 0.2F - (0.13F * around.cloud_cover()));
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
    auto surface = mix(water_colour(column, 0, around), paint({0xffffff}), night ? 0.15F : 0.5F);
    surface.w = 0.9F;
    const Paint below(Vec3(water_colour(column, 0, around)), 0);
    const auto crests = static_cast<int>(wall) + 34;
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
