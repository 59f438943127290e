#include "runtime/core/tackle.h"

#include "content/model/kinds/gear.h"
#include "content/model/kinds/project.h"
#include "content/model/kinds/spot.h"

#include <algorithm>

namespace creel {
namespace {

template <class Item>
void unite(std::vector<Item>& sum, const std::vector<Item>& more) {
    std::ranges::copy_if(more, std::back_inserter(sum),
                         [&sum](const Item& item) { return std::ranges::count(sum, item) == 0; });
}

void add_to(Effects& sum, const Effects& more) {
    for (const auto figure : {&Effects::blocks, &Effects::block_points}) {
        sum.*figure = std::max(sum.*figure, more.*figure);
    }
    unite(sum.yanks, more.yanks);
    unite(sum.opens_with, more.opens_with);
    unite(sum.uses, more.uses);
    sum.advantage = sum.advantage || more.advantage;
    sum.size_up = sum.size_up || more.size_up;
    for (const auto& [fish, factor] : more.attracts) {
        auto& product = sum.attracts.emplace(fish, 1).first->second;
        product = std::min(most_appeal, product * factor);
    }
}

} // namespace

Tackle Tackle::of(const Snapshot& content, const Angler& angler, const Spot* spot) {
    Tackle tackle{.bait = content.find(Bait::kind(), angler.bait), .level = angler.level};
    if (tackle.bait) {
        tackle.pieces.push_back({tackle.bait, &tackle.bait->as<Bait>().effects});
    }
    for (const auto& id : std::set(angler.gear.begin(), angler.gear.end())) {
        const auto record = content.find(Gear::kind(), id);
        if (!record) {
            continue;
        }
        const auto& gear = record->as<Gear>();
        tackle.gear.insert(id);
        tackle.pieces.push_back({record, &gear.effects});
        if (gear.slot == GearSlot::rod && tackle.effects.yank_style == YankStyle::steer) {
            tackle.effects.yank_style = gear.effects.yank_style;
        }
    }
    if (angler.skill > 0 || angler.favour > 0) {
        tackle.career = std::make_shared<CareerRules>(
            (spot != nullptr ? spot_rules(content, *spot) : project_rules(content)).career);
        const auto& rules = *tackle.career;
        tackle.pieces.push_back(
            {nullptr, &rules.skill_effects, phrase("training"), std::min(angler.skill, limits::skill)});
        tackle.pieces.push_back(
            {nullptr, &rules.favour_effects, phrase("favour"), std::min(angler.favour, rules.most_favour)});
        std::erase_if(tackle.pieces, [](const Piece& piece) { return piece.times <= 0; });
    }
    for (const auto& piece : tackle.pieces) {
        add_to(tackle.effects, *piece.effects);
    }
    tackle.luck = tackle.total(&Effects::luck);
    return tackle;
}

int Tackle::part(const Piece& piece, Scaled Effects::* effect) const {
    return (piece.effects->*effect).at(level, effect == &Effects::luck ? 0 : luck, piece.times);
}

int Tackle::total(Scaled Effects::* effect) const {
    constexpr std::int64_t most = 20'000;
    std::int64_t sum = 0;
    for (const auto& piece : pieces) {
        sum += part(piece, effect);
    }
    return static_cast<int>(std::clamp(sum, -most, most));
}

int Tackle::attraction(const std::string& fish) const {
    const auto found = effects.attracts.find(fish);
    return found == effects.attracts.end() ? 1 : found->second;
}

} // namespace creel
