#include "runtime/analysis/odds/total_cost.h"

#include "content/model/kinds/gear.h"
#include "content/model/kinds/project.h"

#include <set>

namespace creel {

Cost total_cost(const Snapshot& content, std::vector<std::string> gear) {
    const auto& given = content.project()->as<Project>().start.gear;
    std::set<std::string> owned(given.begin(), given.end());
    Cost total;
    while (!gear.empty()) {
        const auto record = content.find(Gear::kind(), gear.back());
        gear.pop_back();
        if (record && owned.insert(record->id()).second) {
            const auto& piece = record->as<Gear>();
            total += piece.cost;
            gear.push_back(piece.parent);
            gear.insert(gear.end(), piece.requirements.gear.begin(), piece.requirements.gear.end());
        }
    }
    return total;
}

} // namespace creel
