#include "runtime/core/tackle.h"

#include "content/model/kinds/gear.h"

#include <algorithm>

namespace creel {
namespace {

void add_to(Effects& sum, const Effects& more) {
    constexpr int most = 20'000;
    for (const auto figure : {&Effects::drain, &Effects::snag_resist, &Effects::line}) {
        sum.*figure = std::min(most, sum.*figure + more.*figure);
    }
    for (const auto figure : {&Effects::blocks, &Effects::block_points}) {
        sum.*figure = std::max(sum.*figure, more.*figure);
    }
    for (const auto kind : more.yanks) {
        if (std::ranges::count(sum.yanks, kind) == 0) {
            sum.yanks.push_back(kind);
        }
    }
    for (const auto& [fish, factor] : more.attracts) {
        auto& product = sum.attracts.emplace(fish, 1).first->second;
        product = std::min(most_appeal, product * factor);
    }
}

} // namespace

Tackle Tackle::of(const Snapshot& content, const Angler& angler) {
    Tackle tackle{.bait = content.find(Bait::kind(), angler.bait)};
    if (tackle.bait) {
        add_to(tackle.effects, tackle.bait->as<Bait>().effects);
    }
    for (const auto& id : std::set(angler.gear.begin(), angler.gear.end())) {
        const auto record = content.find(Gear::kind(), id);
        if (!record) {
            continue;
        }
        const auto& gear = record->as<Gear>();
        tackle.gear.insert(id);
        add_to(tackle.effects, gear.effects);
        if (gear.slot == GearSlot::rod && tackle.effects.yank_style == YankStyle::steer) {
            tackle.effects.yank_style = gear.effects.yank_style;
        }
    }
    return tackle;
}

int Tackle::attraction(const std::string& fish) const {
    const auto found = effects.attracts.find(fish);
    return found == effects.attracts.end() ? 1 : found->second;
}

} // namespace creel
