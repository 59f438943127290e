#include "runtime/session/screens/pictures.h"

#include "content/model/asset_uses.h"
#include "content/model/kinds/place.h"
#include "content/model/kinds/project.h"
#include "content/model/kinds/rival.h"
#include "runtime/scene/pictures/pictures.h"
#include "runtime/scene/pictures/world_map.h"

#include <fmt/core.h>
#include <glm/common.hpp>

#include <algorithm>

namespace creel {
namespace {

/// An editor makes a new look with each drag of a colour.
constexpr std::size_t most_pictures = 2000;
/// Pictures are painted about twice as large as they are laid out, since the screens grow with the window.
constexpr int picture_side = 96;

Image as_silhouette(Image image) {
    for (std::size_t at = 0; at < image.rgba.size(); at += 4) {
        std::ranges::copy(std::array<std::uint8_t, 3>{0x4d, 0x6b, 0x80},
                          image.rgba.begin() + static_cast<std::ptrdiff_t>(at));
    }
    return image;
}

} // namespace

ImagePtr own_picture(const Snapshot& content, std::string_view named) {
    const auto asset = usable_asset(content, AssetType::picture, named);
    return asset ? asset->data()->picture : nullptr;
}

ImagePtr Pictures::of(const FishLook& look, FishStyle style) {
    for (const auto& [its_look, its_style, image] : fish_) {
        if (its_style == style && its_look == look) {
            return image;
        }
    }
    if (fish_.size() == most_pictures) {
        fish_.clear();
    }
    auto image = style == FishStyle::large ? fish_picture(look, 480, 240) : fish_picture(look, 120, 66);
    return std::get<ImagePtr>(fish_.emplace_back(
        look, style,
        std::make_shared<const Image>(style == FishStyle::silhouette ? as_silhouette(std::move(image))
                                                                     : std::move(image))));
}

ImagePtr Pictures::of(Emblem emblem) {
    return kept(std::to_string(static_cast<int>(emblem)), [emblem] { return emblem_picture(emblem, 64); });
}

ImagePtr Pictures::of(const Snapshot& content, const Record& record) {
    const auto& id = record.id();
    const auto own_or = [&](const std::string& named, int sort, const std::function<Image()>& paint_it) {
        const auto own = own_picture(content, named);
        return own ? own : kept(fmt::format("{} {}", record.key().text(), sort), paint_it);
    };
    if (&record.kind() == &Gear::kind()) {
        const auto& gear = record.as<Gear>();
        return own_or(gear.picture, static_cast<int>(gear.slot),
                      [&] { return gear_picture(gear.slot, id, picture_side); });
    }
    if (&record.kind() == &Bait::kind()) {
        const auto& bait = record.as<Bait>();
        return own_or(bait.picture, static_cast<int>(bait.type),
                      [&] { return bait_picture(bait.type, id, picture_side); });
    }
    return own_or(&record.kind() == &Rival::kind() ? record.as<Rival>().picture
                                                   : record.as<Place>().host.picture,
                  0, [&] { return portrait(Person::named(id), 2 * picture_side); });
}

ImagePtr Pictures::angler(const Snapshot& content) {
    const auto coat = content.project()->as<Project>().angler.coat;
    return kept(fmt::format("angler {}", coat.rgb), [coat] { return portrait({coat}, 2 * picture_side); });
}

ImagePtr Pictures::map(const Snapshot& content, Vec2 size) {
    if (auto own = own_picture(content, content.project()->as<Project>().theme.map)) {
        return own;
    }
    // In steps, so that a window which is being resized paints few.
    const auto pixels =
        glm::max(glm::round(size * (620 / std::sqrt(std::max(1.F, size.x * size.y))) / 40.F), 1.F) * 40.F;
    auto& [drawn_content, drawn_size, image] = map_;
    if (!image || drawn_size != pixels || !drawn_content.is(content)) {
        map_ = {content, pixels,
                std::make_shared<const Image>(
                    world_map(content, static_cast<int>(pixels.x), static_cast<int>(pixels.y)))};
    }
    return image;
}

ImagePtr Pictures::kept(const std::string& key, const std::function<Image()>& paint_it) {
    if (others_.size() == most_pictures) {
        others_.clear();
    }
    auto& image = others_[key];
    image = image ? image : std::make_shared<const Image>(paint_it());
    return image;
}

} // namespace creel
