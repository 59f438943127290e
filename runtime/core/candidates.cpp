#include "runtime/core/candidates.h"

#include <algorithm>
#include <set>

namespace creel {

std::vector<RecordPtr> listed_fish(const Snapshot& content, const Spot& spot) {
    std::vector<RecordPtr> listed;
    for (const auto id : std::set<std::string_view>(spot.fish.begin(), spot.fish.end())) {
        if (auto record = content.find(Fish::kind(), id); record && !record->is_broken()) {
            listed.push_back(std::move(record));
        }
    }
    return listed;
}

bool bites_at(BiteTime time, bool night) {
    return time != (night ? BiteTime::day : BiteTime::night);
}

std::vector<Candidate> find_candidates(const Snapshot& content, const Spot& spot, const Angler& angler) {
    const auto rules = spot_rules(content, spot).bait;
    std::vector<Candidate> candidates;
    for (const auto& record : listed_fish(content, spot)) {
        if (const auto& fish = record->as<Fish>(); bites_at(fish.time, angler.night)) {
            candidates.push_back({record, &fish, appeal(fish, Taste::none, rules)});
        }
    }
    return candidates;
}

std::int64_t appeal(const Fish& fish, Taste bait, const BaitRules& rules) {
    return bait != Taste::none && fish.likes == bait ? rules.liked_appeal : 1;
}

Decimal roll_weight(const Fish& fish, Random& random) {
    const auto usual = fish.weight_lb.thousandths;
    const auto spread = usual * fish.weight_spread.thousandths / Decimal::one;
    return {std::max<std::int64_t>(1, random.between(usual - spread, usual + spread))};
}

} // namespace creel
