#include "runtime/scene/pictures/world_map.h"

#include "content/model/kinds/place.h"
#include "runtime/scene/art/features.h"
#include "runtime/scene/art/ground_art.h"
#include "runtime/scene/pictures/canvas.h"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>

namespace creel {
namespace {

Vec2 cell_of(const Record& place) {
    return {place.as<Place>().cell.x, place.as<Place>().cell.y};
}

struct Region {
    /// In pixels.
    Vec2 middle;
    Surroundings around;
    bool has_water = false;
};

/// The ground at a point: its colour, and in w how wet it is. Water begins at a half.
using Soil = glm::vec4;

class MapPainter {
public:
    MapPainter(const Snapshot& content, Vec2 size) : size_(size) {
        // More places than these could not be told apart.
        constexpr std::size_t most_regions = 200;
        const MapBounds bounds(content);
        const auto places = content.records(Place::kind());
        for (std::size_t index = 0; index < places.size(); index += (places.size() / most_regions) + 1) {
            const auto& place = places[index];
            regions_.push_back({bounds.point_of(*place) * size,
                                Surroundings::of(content, place, nullptr, false, {}),
                                !place->as<Place>().spots.empty()});
        }
        const auto cell = size / bounds.cells();
        reach_ = std::clamp(std::sqrt(cell.x * cell.y), 24.F, 170.F);
    }

    Image paint_all() const {
        auto image = paint_ground();
        const auto features = paint_features();
        for (std::size_t at = 0; at < image.rgba.size(); at += 4) {
            const int opacity = features.rgba[at + 3] * 4 / 5;
            for (auto byte = at; byte < at + 3; ++byte) {
                image.rgba[byte] = static_cast<std::uint8_t>(
                    ((features.rgba[byte] * opacity) + (image.rgba[byte] * (255 - opacity))) / 255);
            }
        }
        return image;
    }

private:
    static constexpr int coarse = 6;

    const Region& nearest_to(Vec2 point) const {
        return *std::ranges::min_element(
            regions_, {}, [point](const Region& region) { return glm::distance(region.middle, point); });
    }

    Soil soil_at(Vec2 point) const {
        const auto wave = point / reach_;
        point += 0.09F * reach_ *
                 Vec2(std::sin(5.1F * wave.y) + (0.5F * std::sin(11.3F * (wave.x + wave.y))),
                      std::sin(4.3F * wave.x) + (0.5F * std::sin(13.1F * (wave.x - wave.y))));
        Soil sum;
        float weights = 0;
        float pond = 0;
        for (const auto& [middle, around, has_water] : regions_) {
            const auto distance = glm::distance(middle, point) / reach_;
            const auto weight = 1 / (0.02F + (distance * distance * distance * distance));
            const auto is_sea = around.setting == Setting::open_sea;
            const auto wetness = is_sea              ? 1.1F
                                 : around.is_salty() ? 0.3F + std::min(0.35F, 0.7F * distance)
                                                     : 0;
            sum += weight * Soil(Vec3(paint(is_sea ? Colour{0xe8d29c} : around.land)), wetness);
            weights += weight;
            const auto radius = around.setting == Setting::river ? 0.24F : 0.4F;
            pond =
                std::max(pond, has_water && !around.is_salty()
                                   ? 1 - (0.5F * glm::distance(middle + Vec2(0.16F, -0.1F) * reach_, point) /
                                          (radius * reach_))
                                   : 0);
        }
        return {Vec3(sum / weights), std::max(sum.w / weights, pond)};
    }

    static Paint colour_of_soil(const Soil& soil) {
        const auto parchment = paint({0xf0e4c0});
        const auto land =
            mix(mix({Vec3(soil), 1}, parchment, 0.55F), parchment, glm::smoothstep(0.4F, 0.48F, soil.w));
        const auto water = mix(paint({0xa9dcdc}), paint({0x6fb4cf}), glm::smoothstep(0.5F, 0.95F, soil.w));
        const auto shoreline = 1 - std::min(1.F, std::abs(soil.w - 0.5F) / 0.016F);
        return mix(soil.w < 0.5F ? land : water, paint({0x5d7f86}), 0.8F * shoreline);
    }

    /// The soil is worked out on a coarse grid, since each point of it asks every region.
    Image paint_ground() const {
        auto image = Image::clear(static_cast<int>(size_.x), static_cast<int>(size_.y));
        const auto columns = (image.width / coarse) + 2;
        std::vector<Soil> grid;
        for (int y = 0; y < image.height + coarse; y += coarse) {
            for (int column = 0; column < columns; ++column) {
                grid.push_back(soil_at(Vec2(column * coarse, y)));
            }
        }
        for (int y = 0; y < image.height; ++y) {
            for (int x = 0; x < image.width; ++x) {
                const auto corner = [&](int right, int down) {
                    return grid[(static_cast<std::size_t>((y / coarse) + down) *
                                 static_cast<std::size_t>(columns)) +
                                static_cast<std::size_t>((x / coarse) + right)];
                };
                const auto within = Vec2(x % coarse, y % coarse) / float{coarse};
                const auto colour =
                    colour_of_soil(glm::mix(glm::mix(corner(0, 0), corner(1, 0), within.x),
                                            glm::mix(corner(0, 1), corner(1, 1), within.x), within.y));
                for (int channel = 0; auto& byte : image.pixel(x, y)) {
                    byte = static_cast<std::uint8_t>(255 * std::clamp(colour[channel++], 0.F, 1.F));
                }
            }
        }
        return image;
    }

    Image paint_features() const {
        const auto scale = std::sqrt(size_.x * size_.y) / 75;
        Mesh mesh;
        for_each_site({{}, size_}, 4.6F * scale, [&](const Vec3& site, int seed) {
            const Vec2 point(site.x, site.z);
            const auto& region = nearest_to(point);
            const auto& furnishing = furnishing_of(region.around.setting);
            const auto wetness = soil_at(point).w;
            const auto offset = glm::abs(point - region.middle - Vec2(0, 2 * scale));
            const bool is_town =
                region.around.setting == Setting::village || region.around.setting == Setting::harbour;
            if (offset.x < 7 * scale && offset.y < 5.5F * scale) {
                return;
            }
            if (wetness < 0.4F && jitter(seed, 3) > -0.2F && region.around.setting != Setting::open_sea) {
                const bool is_outside = is_town && glm::length(offset) > 0.55F * reach_;
                add_feature(mesh, is_outside ? Feature::oak : pick(furnishing.tall, seed), region.around,
                            {site, scale, seed});
            } else if (wetness > 0.7F && jitter(seed, 3) > 0.88F && region.around.is_salty()) {
                add_feature(mesh, Feature::sailing_boat, region.around, {site, scale, seed});
            }
        });
        Canvas canvas(static_cast<int>(size_.x), static_cast<int>(size_.y));
        canvas.draw(mesh, [this](const Vec3& point) {
            return Vec3(Vec2(point.x, point.z - point.y) / size_, point.z + point.y);
        });
        return canvas.finished();
    }

    Vec2 size_;
    std::vector<Region> regions_;
    /// About how far apart two places are.
    float reach_ = 0;
};

} // namespace

MapBounds::MapBounds(const Snapshot& content)
    : least_(cell_of(*content.records(Place::kind()).front())), most_(least_) {
    for (const auto& place : content.records(Place::kind())) {
        least_ = glm::min(least_, cell_of(*place));
        most_ = glm::max(most_, cell_of(*place));
    }
}

Vec2 MapBounds::point_of(const Record& place) const {
    return (cell_of(place) - least_ + Vec2(0.5F, 0.42F)) / cells();
}

Image world_map(const Snapshot& content, int width, int height) {
    return MapPainter(content, Vec2(width, height)).paint_all();
}

} // namespace creel
