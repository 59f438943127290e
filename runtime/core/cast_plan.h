#pragma once

#include "runtime/core/dice/dice_cast.h"
#include "runtime/core/dive/column.h"
#include "runtime/core/duel/duel.h"
#include "runtime/core/tile/fight_progress.h"

namespace creel {

/// The content that one cast uses, looked up once. It does not change while the cast runs.
struct CastPlan {
    RecordPtr spot;
    Angler angler;
    /// The water, and the candidates of any kind of hooking.
    Column column;
    /// Null unless the bait hooks one. Its fish is then the only candidate.
    RecordPtr boss;
    Hooking hooking = Hooking::dive;
    Landing landing = Landing::instant;
    /// How long a float waits for its bite.
    Range wait_s;
    /// Null unless fish are landed on tiles.
    std::shared_ptr<const Board> board;
    /// With a board, one for each candidate.
    std::vector<FightSetup> fights;
    Pace pace;
    DiceCast dice;
    DuelRules duel_rules;
    /// Where fish are landed in duels, one for each candidate.
    std::vector<DuelSetup> duels;

    /// The spot must be free of structural errors for the cast to mean anything, but any spot is safe.
    /// Special bait that hooks nothing here is left off the hook: ask `bait_refusal` first.
    static CastPlan of(const Snapshot& content, const RecordPtr& spot, const Angler& angler);
    /// The same without its fights and duels, which is enough for the odds of a bite.
    static CastPlan until_the_bite(const Snapshot& content, const RecordPtr& spot, const Angler& angler);
    /// Whatever the angler's bait. The boss must be free of errors in use.
    static CastPlan for_boss(const Snapshot& content, const RecordPtr& boss, const Angler& angler);

    const std::vector<Candidate>& candidates() const { return column.candidates; }
    /// What may bite on a float, as positions in the candidates.
    Outcomes<std::size_t> bite_outcomes() const;
};

/// The boss that the bait hooks at the spot, or null.
RecordPtr boss_on_bait(const Snapshot& content, const Record& spot, const std::string& bait);

/// Why the bait cannot be cast at the spot, if it cannot.
std::optional<Message> bait_refusal(const Snapshot& content, const Record& spot, const std::string& bait);

} // namespace creel
