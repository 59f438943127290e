#include "runtime/core/candidates.h"

#include "content/model/fish_at.h"
#include "content/model/kinds/boss.h"
#include "runtime/core/calendar.h"
#include "runtime/core/tackle.h"

#include <algorithm>
#include <set>

namespace creel {

std::vector<RecordPtr> listed_fish(const Snapshot& content, const Spot& spot) {
    std::vector<RecordPtr> listed;
    for (const auto id : std::set<std::string_view>(spot.fish.begin(), spot.fish.end())) {
        if (auto record = fish_at(content, spot, std::string(id)); record && !record->is_broken()) {
            listed.push_back(std::move(record));
        }
    }
    return listed;
}

bool bites_at(BiteTime time, bool night) {
    return time != (night ? BiteTime::day : BiteTime::night);
}

std::set<std::string_view> boss_fish(const Snapshot& content) {
    std::set<std::string_view> ids;
    for (const auto& boss : content.records(Boss::kind())) {
        ids.insert(boss->as<Boss>().fish);
    }
    return ids;
}

std::set<std::string_view> boss_fish(const Snapshot& content, const Spot& spot) {
    std::set<std::string_view> ids;
    for (const auto& id : spot.fish) {
        for (const auto& boss : content.records_naming(Boss::kind(), id)) {
            if (boss->as<Boss>().fish == id) {
                ids.insert(id);
            }
        }
    }
    return ids;
}

std::vector<Candidate> find_candidates(const Snapshot& content, const Spot& spot, const Angler& angler) {
    const auto rules = spot_rules(content, spot).bait;
    const auto tackle = Tackle::of(content, angler, &spot);
    const auto bosses = boss_fish(content, spot);
    std::vector<Candidate> candidates;
    for (const auto& record : listed_fish(content, spot)) {
        if (record->id() == angler.forced_fish && !bosses.contains(record->id())) {
            return {{record, &record->as<Fish>(), 1, true}};
        }
        const auto& fish = record->as<Fish>();
        if (const auto timely = appeal_at(fish.when, angler.when, rules.preferred_appeal);
            timely > 0 && bites_at(fish.time, angler.night) && !bosses.contains(record->id())) {
            const auto drawn = timely * appeal(fish, tackle.taste(), rules) * tackle.attraction(record->id());
            candidates.push_back({record, &fish, std::min<std::int64_t>(most_appeal, drawn)});
        }
    }
    return candidates;
}

std::int64_t appeal(const Fish& fish, Taste bait, const BaitRules& rules) {
    return fish.has_a_taste_for(bait) ? rules.liked_appeal : 1;
}

Decimal heaviest(const Fish& fish) {
    const auto usual = fish.weight_lb.thousandths;
    return {usual + (usual * fish.weight_spread.thousandths / Decimal::one)};
}

Decimal roll_weight(const Fish& fish, Random& random) {
    const auto usual = fish.weight_lb.thousandths;
    const auto spread = heaviest(fish).thousandths - usual;
    return {std::max<std::int64_t>(1, random.between(usual - spread, usual + spread))};
}

} // namespace creel
