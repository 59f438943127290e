#include "runtime/analysis/reach/catches.h"

#include "content/model/fish_at.h"
#include "content/model/kinds/boss.h"
#include "runtime/analysis/checks/never_bites.h"
#include "runtime/core/candidates.h"
#include "runtime/core/career/status.h"
#include "runtime/core/duel/spoils.h"
#include "runtime/core/tackle.h"

#include <algorithm>

namespace creel {

Catches::Catches(const Snapshot& content, NeedGraph& graph, NeedId outpost)
    : content_(content), graph_(graph), outpost_(outpost),
      priced_fish_(graph.any_of(phrase("no fish has a price"))), boss_fish_(boss_fish(content)) {
    graph_.give(graph_.all_of({outpost, priced_fish_}), {.money = 1}, true);
    for (const auto& spot : content.records(Spot::kind())) {
        add_spot(spot);
    }
    for (const auto& boss : content.records(Boss::kind())) {
        add_boss(boss);
    }
}

NeedId Catches::for_quest(const Quest& quest) {
    const auto& goal = quest.goal;
    const auto need = graph_.any_of({phrase("no fish at any spot fits the goal of %1"), {quest.name}});
    if (goal.fish.empty() && goal.spot.empty() && goal.size.empty() && goal.min_weight_lb == 0_dec) {
        for (const auto& [sort, landing_one] : by_tier_) {
            if (!goal.perfect || sort.second != Landing::instant) {
                graph_.link(need, landing_one);
            }
        }
        return need;
    }
    for (const auto* entry : index_[{goal.fish, goal.spot}]) {
        if (heaviest(entry->fish->as<Fish>()) >= goal.min_weight_lb &&
            (!goal.perfect || entry->landing != Landing::instant) &&
            (goal.size.empty() || std::ranges::count(entry->sizes, goal.size) > 0)) {
            graph_.link(need, entry->need);
        }
    }
    return need;
}

NeedId Catches::for_mastery(const Gear& gear) {
    const auto need = graph_.any_of(
        {phrase("no fish of tier %1 or above can be caught perfectly in a landing that masters %2"),
         {gear.tier, gear.name}});
    for (const auto& [sort, landing_one] : by_tier_) {
        if (teaches(gear, sort.first, sort.second)) {
            graph_.link(need, landing_one);
        }
    }
    return need;
}

void Catches::add_spot(const RecordPtr& record) {
    const auto& spot = record->as<Spot>();
    const auto rules = spot_rules(content_, spot);
    const auto fishing = graph_.of(record);
    graph_.link(fishing, graph_.offer(Spot::kind(), record->id()));
    const auto reasons = why_each_never_bites(content_, *record, boss_fish_);
    for (std::size_t index = 0; index < spot.fish.size(); ++index) {
        if (reasons[index] || boss_fish_.contains(spot.fish[index])) {
            continue;
        }
        Entry entry{graph_.all_of({fishing}), fish_at(content_, spot, spot.fish[index]), record->id(),
                    spot.landing};
        const auto& fish = entry.fish->as<Fish>();
        bool has_price = fish.price > 0;
        if (spot.hooking == Hooking::dice) {
            const auto& sizes = rules.dice.sizes;
            // Sizes may share a rank.
            has_price = false;
            for (auto size = sizes.begin(); size != sizes.end(); ++size) {
                if (size->holds(fish.rank)) {
                    entry.sizes.clear();
                    std::ranges::transform(sizes.begin(), size + 1, std::back_inserter(entry.sizes),
                                           &Size::id);
                    has_price = has_price || std::ranges::any_of(size->prices, [](const auto& price) {
                                    return price.second > 0;
                                });
                }
            }
        }
        if (has_price) {
            graph_.link(priced_fish_, entry.need);
        }
        if (spot.landing == Landing::tile && !fish.tile.needs.empty()) {
            graph_.link(entry.need, graph_.usable(fish.tile.needs));
        } else if (spot.landing == Landing::duel) {
            const auto pay = bounty(rules.duel, fish.duel);
            graph_.give(entry.need, {.money = pay, .xp = pay}, true);
            add_drops(spot, rules.duel, fish, entry.need);
        }
        add(std::move(entry));
    }
}

void Catches::add_drops(const Spot& spot, const DuelRules& rules, const Fish& fish, NeedId landing) {
    for (const auto& drop : spot.drops) {
        if (const auto outcomes = drop_outcomes(rules, {&drop, 1}, fish.rank, {.level = drop.min_level});
            outcomes.size() > 1 && outcomes.back().weight > 0) {
            const auto dropping = graph_.all_of({landing});
            graph_.require(dropping, {.level = drop.min_level});
            graph_.give(dropping, {.gear = {drop.gear}}, false);
        }
    }
}

void Catches::add_boss(const RecordPtr& record) {
    const auto& boss = record->as<Boss>();
    const auto need = graph_.of(record);
    graph_.link(need, graph_.of(Spot::kind(), boss.spot));
    graph_.link(need, graph_.of(Bait::kind(), boss.bait));
    for (const auto& id : boss.loadout) {
        graph_.link(need, graph_.usable(id));
    }
    graph_.give(need, boss.reward, false);
    const auto supply = graph_.endless_bait(boss.bait);
    graph_.needs().boss_baits.push_back({need, supply});
    const auto fish = content_.find(Fish::kind(), boss.fish);
    graph_.give(graph_.all_of({need, outpost_}), {.money = fish->as<Fish>().price}, false);
    add({need, fish, boss.spot, Landing::tile});
}

void Catches::add(Entry entry) {
    const auto& kept = entries_.emplace_back(std::move(entry));
    graph_.link(graph_.of(kept.fish), kept.need);
    for (const auto& size : kept.sizes) {
        graph_.link(graph_.size(size), kept.need);
    }
    for (const auto& fish : {std::string(), kept.fish->id()}) {
        index_[{fish, {}}].push_back(&kept);
        index_[{fish, kept.spot}].push_back(&kept);
    }
    const std::pair sort(kept.fish->as<Fish>().tier, kept.landing);
    if (!by_tier_.contains(sort)) {
        by_tier_.emplace(sort, graph_.any_of());
    }
    graph_.link(by_tier_.at(sort), kept.need);
}

} // namespace creel
