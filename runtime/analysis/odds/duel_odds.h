#pragma once

#include "content/model/support/mutex.h"
#include "content/model/support/progress.h"
#include "runtime/analysis/odds/odds.h"
#include "runtime/core/duel/duel.h"

#include <map>
#include <optional>

namespace creel {

/// For an angler at full health who strikes each turn. What is left of 1 is a fish that escapes.
struct DuelOdds {
    double win = 0;
    /// Down to 0 health, and then saved or not.
    double survived = 0;
    double defeated = 0;
};

/// Exact to 1e-12. None if it was cancelled, or if the two healths are too large to work through.
std::optional<DuelOdds> odds_of_duel(const DuelSetup& duel, const Progress& progress = {});

/// How a cast goes for an angler who fights whatever bites.
struct CastForecast {
    /// For each candidate.
    std::vector<DuelOdds> duels;
    /// These two are given a bite.
    double win = 0;
    double survival = 0;
    /// The trophy and the bounty, for each cast.
    double earnings = 0;
};

/// Works out duels, and remembers the answers. Several threads may share it.
class DuelOddsCache {
public:
    /// The plan must have its duels. None if any of them has no odds.
    std::optional<CastForecast> forecasts(const CastPlan& plan, const Odds& odds,
                                          const Progress& progress = {});

private:
    std::optional<DuelOdds> answer(const DuelSetup& duel, const Progress& progress);

    Mutex mutex_;
    std::map<DuelSetup, std::optional<DuelOdds>> answers_;
};

} // namespace creel
