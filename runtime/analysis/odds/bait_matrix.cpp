#include "runtime/analysis/odds/bait_matrix.h"

#include "content/model/kinds/boss.h"

#include <algorithm>
#include <unordered_map>

namespace creel {

BaitMatrix BaitMatrix::of(const Snapshot& content, const RecordPtr& spot, Angler angler) {
    BaitMatrix matrix{.fish = listed_fish(content, spot->as<Spot>())};
    if (rolls_dice(spot->as<Spot>().hooking)) {
        std::ranges::stable_sort(matrix.fish, {}, [](const RecordPtr& fish) {
            return std::pair(fish->as<Fish>().rank, fish->as<Fish>().time);
        });
    }
    for (const auto& boss : bosses_at(content, spot->id())) {
        if (const auto fish = content.find(Fish::kind(), boss->as<Boss>().fish);
            fish && std::ranges::count(matrix.fish, fish) == 0) {
            matrix.fish.push_back(fish);
        }
    }
    std::unordered_map<const Record*, std::size_t> rows;
    for (const auto& fish : matrix.fish) {
        rows.emplace(fish.get(), rows.size());
    }
    const auto add = [&](const RecordPtr& bait) {
        angler.bait = bait ? bait->id() : std::string();
        if (bait_refusal(content, *spot, angler.bait)) {
            return;
        }
        const auto plan = CastPlan::until_the_bite(content, spot, angler);
        auto& column =
            matrix.baits.emplace_back(BaitOdds{bait, odds_of_cast(plan), std::vector<double>(rows.size())});
        for (std::size_t index = 0; const auto& candidate : plan.candidates()) {
            column.fish[rows.at(candidate.record.get())] = column.odds.fish[index++];
        }
    };
    add(nullptr);
    std::ranges::for_each(content.records(Bait::kind()), add);
    return matrix;
}

} // namespace creel
