#pragma once

#include "content/model/kinds/requirements.h"
#include "content/model/kinds/reward.h"
#include "runtime/analysis/reach/needs.h"

#include <map>

namespace creel {

/// A graph of needs under construction. A named need is made when it is first asked for, and wired up later.
class NeedGraph {
public:
    explicit NeedGraph(const Snapshot& content);

    Needs take() { return std::move(needs_); }
    Needs& needs() { return needs_; }
    Need& operator[](NeedId id) { return needs_.all[id]; }

    NeedId add(Need need);
    NeedId all_of(std::initializer_list<NeedId> inputs);
    /// One that nothing gives yet.
    NeedId any_of(Message lack = {});
    void link(NeedId user, NeedId input);

    /// Reaching the place, catching the boss or fish, finishing the quest, owning the gear, and so on.
    NeedId of(const RecordPtr& record);
    NeedId of(const Kind& kind, const std::string& id) { return of(content_.find(kind, id)); }
    /// Being at a place that lists the spot, quest, bait table or rival, or that sells the gear or bait.
    NeedId offer(const Kind& kind, const std::string& id);
    NeedId usable(const std::string& gear);
    NeedId endless_bait(const std::string& bait);
    NeedId size(const std::string& id);
    NeedId tier(int number);
    NeedId level(int number);
    NeedId skill(int number);

    void require(NeedId user, const Requirements& requirements);
    void charge(NeedId user, const Cost& cost, Need::Payment payment);
    void give(NeedId source, const Reward& reward, bool is_endless);

private:
    template <class Make>
    NeedId named(const std::string& name, const Make& make);

    const Snapshot& content_;
    Needs needs_;
    std::unordered_map<std::string, NeedId> by_name_;
};

} // namespace creel
