#pragma once

#include "content/model/kinds/fish.h"
#include "content/model/kinds/gear.h"
#include "content/model/kinds/quest.h"
#include "content/model/kinds/spot.h"
#include "runtime/analysis/reach/need_graph.h"

#include <deque>
#include <set>

namespace creel {

/// The needs of fishing: each fish at each spot, each boss, and all that landing one gives.
class Catches {
public:
    /// `outpost` is being at any place that buys fish.
    Catches(const Snapshot& content, NeedGraph& graph, NeedId outpost);

    /// Landing one fish that counts for the quest.
    NeedId for_quest(const Quest& quest);
    NeedId for_mastery(const Gear& gear);

private:
    struct Entry {
        NeedId need = 0;
        RecordPtr fish;
        std::string spot;
        Landing landing = Landing::instant;
        /// Of a dice cast: its size, and all smaller ones.
        std::vector<std::string> sizes;
    };

    void add_spot(const RecordPtr& record);
    void add_drops(const Spot& spot, const DuelRules& rules, const Fish& fish, NeedId landing);
    void add_boss(const RecordPtr& record);
    void add(Entry entry);

    const Snapshot& content_;
    NeedGraph& graph_;
    NeedId outpost_;
    NeedId priced_fish_;
    std::set<std::string_view> boss_fish_;
    std::deque<Entry> entries_;
    /// By the ids of the fish and of the spot. Either may be empty, for any.
    std::map<std::pair<std::string, std::string>, std::vector<const Entry*>> index_;
    /// By the fish's tier, and the landing.
    std::map<std::pair<int, Landing>, NeedId> by_tier_;
};

} // namespace creel
