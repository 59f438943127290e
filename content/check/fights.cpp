#include "content/check/fights.h"

#include "content/model/kinds/boss.h"
#include "content/model/kinds/fish.h"
#include "content/model/kinds/spot.h"

#include <algorithm>

namespace creel {

std::vector<ListedSwitch> own_switches(const RecordPtr& record) {
    std::vector<ListedSwitch> listed;
    const auto add = [&](const char* group, const std::vector<Switch>& switches) {
        for (const auto& own : switches) {
            listed.push_back({record, {group, "switches", listed.size()}, &own});
        }
    };
    if (&record->kind() == &Fish::kind()) {
        add("tile", record->as<Fish>().tile.switches);
    } else if (const auto* map = own_map(*record)) {
        add("map", map->switches);
    }
    return listed;
}

std::vector<ListedSwitch> Fight::switches() const {
    auto listed = own_switches(map_owner);
    std::ranges::move(own_switches(fish), std::back_inserter(listed));
    return listed;
}

std::vector<Fight> fights_of(const Snapshot& content, const RecordPtr& record) {
    std::vector<Fight> fights;
    const auto add = [&](const RecordPtr& owner, const std::string& id, const RecordPtr& boss) {
        if (auto fish = content.find(Fish::kind(), id); fish && owner && own_map(*owner) != nullptr) {
            fights.push_back({owner, std::move(fish), boss});
        }
    };
    if (&record->kind() == &Boss::kind()) {
        add(map_owner(content, record), record->as<Boss>().fish, record);
    } else if (&record->kind() == &Spot::kind() && record->as<Spot>().landing == Landing::tile) {
        for (const auto& id : record->as<Spot>().fish) {
            add(record, id, nullptr);
        }
    }
    return fights;
}

} // namespace creel
