#include "content/model/fish_at.h"

#include "content/model/kinds/fish.h"

#include <map>

namespace creel {
namespace {

using FishOverride = Overrides<LocalFish>;

RecordPtr overridden(const RecordPtr& record, const FishOverride& changes) {
    const auto& usual = record->as<Fish>();
    const auto local = changes.over(LocalFish::of(usual));
    return record->finished_by([&](Slot slot) {
        auto& fish = slot.as<Fish>() = usual;
        fish.rarity = local.rarity;
        fish.depth_ft = local.depth_ft;
        fish.tile.stamina = local.tile.stamina;
        static_cast<Temper&>(fish.tile) = static_cast<const Temper&>(local.tile);
    });
}

std::string fish_of(const FishOverride& changes) {
    const auto* id = changes.written.find("fish");
    return id != nullptr && id->text() != nullptr ? *id->text() : std::string();
}

struct OverriddenFish {
    explicit OverriddenFish(const Snapshot& content) {
        for (const auto& spot : content.records(Spot::kind())) {
            for (const auto& changes : spot->as<Spot>().fish_overrides) {
                if (const auto fish = content.find(Fish::kind(), fish_of(changes))) {
                    by_override[&changes] = overridden(fish, changes);
                }
            }
        }
    }

    std::map<const FishOverride*, RecordPtr> by_override;
};

} // namespace

std::optional<std::size_t> override_for(const Spot& spot, std::string_view fish) {
    for (std::size_t index = 0; index < spot.fish_overrides.size(); ++index) {
        if (fish_of(spot.fish_overrides[index]) == fish) {
            return index;
        }
    }
    return std::nullopt;
}

RecordPtr fish_at(const Snapshot& content, const Spot& spot, const std::string& id) {
    auto fish = content.find(Fish::kind(), id);
    const auto index = fish ? override_for(spot, id) : std::nullopt;
    if (!index) {
        return fish;
    }
    const auto& known = content.derived<OverriddenFish>().by_override;
    const auto found = known.find(&spot.fish_overrides[*index]);
    return found != known.end() ? found->second : overridden(fish, spot.fish_overrides[*index]);
}

std::pair<RecordPtr, Path> band_source(const Snapshot& content, const RecordPtr& spot,
                                       const std::string& fish) {
    if (const auto index = override_for(spot->as<Spot>(), fish)) {
        if (Path place{"fish_overrides", *index, "depth_ft"}; value_at(spot->written(), place) != nullptr) {
            return {spot, std::move(place)};
        }
    }
    return {content.find(Fish::kind(), fish), {"depth_ft"}};
}

} // namespace creel
