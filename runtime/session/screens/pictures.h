#pragma once

#include "content/model/kinds/fish.h"
#include "content/model/snapshot.h"
#include "runtime/scene/pictures/drawings.h"

namespace creel {

/// The screens' pictures: a studio's own where it has one, and otherwise one that is painted once.
class Pictures {
public:
    enum class FishStyle : std::uint8_t { small, silhouette, large };

    ImagePtr of(const FishLook& look, FishStyle style = FishStyle::small);
    ImagePtr of(Emblem emblem);
    /// For a piece of gear, a bait, a rival, or a place, whose picture is its host's.
    ImagePtr of(const Snapshot& content, const Record& record);
    ImagePtr angler(const Snapshot& content);
    /// To fill that size. The content must have a place.
    ImagePtr map(const Snapshot& content, Vec2 size);

private:
    ImagePtr kept(const std::string& key, const std::function<Image()>& paint_it);

    std::vector<std::tuple<FishLook, FishStyle, ImagePtr>> fish_;
    std::map<std::string, ImagePtr> others_;
    std::tuple<Snapshot, Vec2, ImagePtr> map_;
};

/// What a field names. Null if that is no picture that can be used.
ImagePtr own_picture(const Snapshot& content, std::string_view named);

} // namespace creel
