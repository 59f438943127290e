#pragma once

#include "runtime/analysis/career/tries.h"

namespace creel {

/// The four things in a career that luck or skill decides.
class Jobs {
public:
    Jobs(Traveller& traveller, Attempts& attempts, Tries& tries, Supplier& supplier)
        : traveller_(traveller), content_(traveller.content()), attempts_(attempts), tries_(tries),
          supplier_(supplier) {}

    Done fish_for(const CatchGoal& catch_goal, Message words, std::function<double()> left);
    /// Until one search has found the bait.
    Done search_for(const RecordPtr& zone, const std::string& bait);
    Done win_matches(const RecordPtr& rival, int count);
    /// Its loadout must be owned.
    Done catch_boss(const RecordPtr& boss);

    /// If there is anything to sell, and anyone who buys.
    Done sell();

private:
    std::vector<RecordPtr> spots_for(const CatchGoal& catch_goal) const;
    void add_ways(const CatchGoal& catch_goal, const RecordPtr& spot, std::vector<Way>& ways);
    double bound_of(const CatchGoal& catch_goal, const RecordPtr& spot, const Angler& angler) const;
    /// Rests, and sells a catch that has grown large.
    Done recover();
    Done hook_spare_bait(const CatchGoal& catch_goal, const RecordPtr& spot);
    Done cast(const Way& way, const CatchGoal& catch_goal);
    Way way_at(const RecordPtr& place);

    Traveller& traveller_;
    const Snapshot& content_;
    Attempts& attempts_;
    Tries& tries_;
    Supplier& supplier_;
};

/// After so many losses to a boss, a bot has learnt the solver's best play, though it still slips.
inline constexpr int losses_to_learn = 2;

} // namespace creel
