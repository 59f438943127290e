#pragma once

#include "content/pack/pack.h"
#include "runtime/core/cast_plan.h"
#include "runtime/leaderboard/http/refusal.h"

#include <algorithm>

namespace creel::leaderboard {

/// The leaderboard of one spot, on this pack and these rules.
struct RankedSpot {
    std::int64_t leaderboard_id = 0;
    CastPlan plan;

    const std::string& id() const { return plan.spot->id(); }
    const std::string& name() const { return plan.spot->name().empty() ? id() : plan.spot->name(); }
};

/// What a server ranks. It never changes, so every thread shares it.
struct RankedGame {
    Pack pack;
    std::string pack_hash;
    std::vector<RankedSpot> spots;

    int rules_version() const { return pack.manifest.rules_version; }

    OrRefusal<const RankedSpot*> spot(const std::string& id) const {
        const auto found = std::ranges::find(spots, id, &RankedSpot::id);
        if (found == spots.end()) {
            return refuse(faults::no_spot, {phrase("%1 is no ranked spot of this game."), {in_quotes(id)}});
        }
        return &*found;
    }

    /// Null for a leaderboard of another pack, or of other rules.
    const RankedSpot* spot_with_leaderboard(std::int64_t leaderboard_id) const {
        const auto found = std::ranges::find(spots, leaderboard_id, &RankedSpot::leaderboard_id);
        return found == spots.end() ? nullptr : &*found;
    }
};

} // namespace creel::leaderboard
