#include "runtime/scene/art/ground_art.h"

#include "runtime/scene/art/solids.h"

#include <algorithm>
#include <cmath>

namespace creel {
namespace {

Colour edge_colour(const Surroundings& around) {
    const bool is_hard = around.setting == Setting::harbour || around.setting == Setting::cave ||
                         around.setting == Setting::ice;
    return is_hard ? around.rock : colour_of(mix(paint(around.land), paint({0xb89a66}), 0.7F));
}

} // namespace

void add_land(Mesh& mesh, const Surroundings& around, const Shoreline& shore, const Rect& area,
              std::initializer_list<float> marks) {
    std::vector<float> columns(marks);
    for (auto column = static_cast<int>(std::floor(area.corner.x / shore.grain));
         static_cast<float>(column - 1) * shore.grain < area.corner.x + area.size.x; ++column) {
        columns.push_back(static_cast<float>(column) * shore.grain);
    }
    std::ranges::sort(columns);
    const auto limit = area.corner.y + (shore.side > 0 ? area.size.y : 0);
    const auto seed_of = [](float x) { return static_cast<int>(std::lround(x * 10)); };
    const auto point = [&](float x, int row) {
        const auto out = static_cast<float>(row);
        const auto inland =
            row == 0 ? 0 : shore.grain * (out + (0.12F * out * out) + (0.3F * jitter(seed_of(x), row)));
        const auto z = shore.z_at(x) + (shore.side * inland);
        return Vec3(x, shore.height, (limit - z) * shore.side < 0 ? limit : z);
    };
    const auto is_snowed_on = around.weather == Sky::snow;
    const auto turf = around.seen(mix(paint(around.land), paint(white), is_snowed_on ? 0.75F : 0));
    const auto edge = around.seen(edge_colour(around));
    const auto foam = mix(around.seen(around.water), around.seen(white), 0.4F);
    const Vec3 down(0, -shore.height - 0.06F, -0.1F * shore.side * shore.grain);
    const Vec3 out(0, 0, -0.16F * shore.side * shore.grain);
    for (std::size_t index = 0; index + 1 < columns.size(); ++index) {
        const auto left = columns[index];
        const auto right = columns[index + 1];
        solids::face(mesh, point(left, 0), point(right, 0), point(right, 0) + down, point(left, 0) + down,
                     edge);
        mesh.quad({point(left, 0) + down, foam}, {point(right, 0) + down, foam},
                  {point(right, 0) + down + out, foam, {0, 0.06F}},
                  {point(left, 0) + down + out, foam, {0, 0.06F}});
        for (int row = 0; point(left, row).z != limit || point(right, row).z != limit; ++row) {
            const auto shade = [&](int salt) {
                return brightened(turf, 1 + (0.028F * jitter(seed_of(left) + salt, 50 + row)));
            };
            mesh.triangle({point(left, row), shade(0)}, {point(right, row), shade(0)},
                          {point(right, row + 1), shade(0)});
            mesh.triangle({point(left, row), shade(7)}, {point(right, row + 1), shade(7)},
                          {point(left, row + 1), shade(7)});
        }
    }
}

void add_water(Mesh& mesh, const Surroundings& around, const Rect& area, float grain) {
    constexpr float level = -0.08F;
    const auto near = around.seen(around.water) * Paint(0.62F, 0.76F, 0.86F, 1);
    const auto far = mix(around.seen(around.water), around.horizon(), 0.12F);
    const auto glint = mix(around.seen(around.water), around.seen(white), around.is_salty() ? 0.5F : 0.3F);
    for_each_site(area, grain, [&](const Vec3& site, int /*seed*/) {
        const auto middle = site + Vec3(0, level + 0.02F, 0);
        const Vec3 half(0.22F * grain, 0, 0);
        mesh.triangle({middle - half, glint, {0.06F * grain, 0}}, {middle + half, glint, {0.06F * grain, 0}},
                      {middle - Vec3(0, 0, 0.06F * grain), glint, {0.1F * grain, 0.03F * grain}});
    });
    const auto least = area.corner;
    const auto most = area.corner + area.size;
    mesh.quad({{least.x, level, least.y}, far}, {{most.x, level, least.y}, far},
              {{most.x, level, most.y}, near}, {{least.x, level, most.y}, near});
}

void for_each_site(const Rect& area, float apart, const std::function<void(const Vec3&, int)>& visit) {
    const glm::ivec2 first(glm::ceil(area.corner / apart));
    const glm::ivec2 last(glm::floor((area.corner + area.size) / apart));
    for (auto row = last.y; row >= first.y; --row) {
        for (auto column = first.x; column <= last.x; ++column) {
            const auto seed = (column * 131) + (row * 17);
            visit((Vec3(column, 0, row) + (0.42F * Vec3(jitter(seed, 1), 0, jitter(seed, 2)))) * apart, seed);
        }
    }
}

} // namespace creel
