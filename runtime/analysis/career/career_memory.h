#pragma once

#include "content/model/support/mutex.h"
#include "runtime/analysis/career/walkthrough.h"

namespace creel {

/// What a prover keeps from one proof of a career for the next.
struct CareerMemory {
    /// Held for a whole proof.
    Mutex mutex;
    CastOdds odds;
    CastOdds novice_odds{BotSkill::novice};
    CastOdds average_odds{BotSkill::average};
    /// Null if the last content could not be played.
    std::shared_ptr<const CareerProof> latest;

    CastOdds& odds_of(BotSkill skill) {
        return skill == BotSkill::novice ? novice_odds : skill == BotSkill::average ? average_odds : odds;
    }
};

} // namespace creel
