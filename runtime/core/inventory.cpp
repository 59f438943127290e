#include "runtime/core/inventory.h"

#include "content/model/kinds/gear.h"

#include <algorithm>

namespace creel {
namespace {

void gain_xp(const DuelRules& rules, Angler& angler, int xp) {
    angler.inventory.xp += xp;
    angler.level = xp > 0 ? std::max(angler.level, level_for(rules, angler.inventory.xp)) : angler.level;
}

/// A charm needs no slot, so it is carried at once.
void gain_gear(const Snapshot& content, Angler& angler, const std::string& id) {
    const auto record = content.find(Gear::kind(), id);
    if (record && angler.inventory.owned.insert(id) && record->as<Gear>().slot == GearSlot::charm &&
        std::ranges::count(angler.gear, id) == 0) {
        angler.gear.push_back(id);
    }
}

void gain_bait(const Snapshot& content, Angler& angler, const std::string& id, int count) {
    if (const auto record = content.find(Bait::kind(), id)) {
        auto& bites = angler.inventory.baits[id];
        bites = std::min(1'000'000, bites + (count * record->as<Bait>().bites));
    }
}

/// Bait that was picked freely, and not found, never runs out.
void use_bait(Angler& angler) {
    const auto stock = angler.inventory.baits.find(angler.bait);
    if (stock != angler.inventory.baits.end() && --stock->second == 0) {
        angler.inventory.baits.erase(stock);
        angler.bait.clear();
    }
}

} // namespace

Angler after_cast(const Snapshot& content, const CastPlan& plan, const Cast& cast) {
    auto angler = plan.angler;
    auto& inventory = angler.inventory;
    if (!cast.hooked.empty()) {
        use_bait(angler);
    }
    for (const auto& caught : cast.hooked) {
        inventory.money += caught.bounty;
        gain_xp(plan.duel_rules, angler, caught.bounty);
        gain_gear(content, angler, caught.drop);
    }
    for (const auto& caught : cast.landed) {
        auto& trophy =
            inventory.catches.emplace_back(Trophy{.fish = plan.candidates()[caught.candidate].record->id(),
                                                  .weight_lb = caught.weight_lb,
                                                  .price = price_of(plan, cast, caught),
                                                  .spot = plan.spot->id()});
        if (plan.hooking == Hooking::dice) {
            trophy.size = plan.dice.rules.sizes[cast.rolls.size].id;
            trophy.grade = plan.dice.rules.grades[cast.rolls.grade].id;
        }
    }
    if (cast.duel_progress) {
        inventory.wounds = current_duel(plan, cast).angler.hp - cast.duel_progress->angler_hp;
    }
    if (cast.duel_progress && cast.duel_progress->ending == Ending::defeated) {
        inventory.wounds = 0;
        inventory.catches.clear();
    }
    return angler;
}

Angler after_search(const Snapshot& content, Angler angler, const Find& find) {
    gain_bait(content, angler, find.bait, 1);
    angler.bait = find.bait.empty() ? angler.bait : find.bait;
    return angler;
}

Angler after_match(const Snapshot& content, const DuelRules& rules, Angler angler, const Rival& rival,
                   const Match& match) {
    if (!std::is_gt(match.outcome())) {
        angler.inventory.money -= std::is_lt(match.outcome()) ? rival.stake : 0;
        return angler;
    }
    return after_reward(content, rules, std::move(angler), rival.winnings(false));
}

Angler after_reward(const Snapshot& content, const DuelRules& rules, Angler angler, const Reward& reward) {
    for (const auto currency : all_currencies) {
        amount_in(angler.inventory, currency) += amount_in(reward, currency);
    }
    gain_xp(rules, angler, reward.xp);
    for (const auto& id : reward.gear) {
        gain_gear(content, angler, id);
    }
    for (const auto& [id, count] : reward.baits) {
        gain_bait(content, angler, id, count);
    }
    return angler;
}

Angler after_selling(Angler angler) {
    angler.inventory.money += worth_of(angler.inventory.catches);
    angler.inventory.catches.clear();
    return angler;
}

Angler after_resting(Angler angler) {
    angler.inventory.wounds = 0;
    return angler;
}

int level_for(const DuelRules& rules, std::int64_t xp) {
    return std::max(1, static_cast<int>(std::ranges::count_if(
                           rules.levels, [xp](const Level& level) { return level.xp <= xp; })));
}

std::int64_t worth_of(std::span<const Trophy> catches) {
    std::int64_t worth = 0;
    for (const auto& trophy : catches) {
        worth += trophy.price;
    }
    return worth;
}

} // namespace creel
