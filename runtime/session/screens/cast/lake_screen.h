#pragma once

#include "runtime/analysis/odds/duel_odds.h"
#include "runtime/session/screens/context.h"

namespace creel {

/// Whether a dice cast or a duel is being played.
bool has_lake_screen(const Game& game);

/// Both sides' health, what has just happened, and the angler's moves. The dice are there on asking.
class LakeScreen {
public:
    Element build(const Context& context);

private:
    /// For one who strikes in each turn, from the health that is left.
    std::string chance_words(const Context& context, const DuelProgress& duel_progress);
    Element story(const Context& context, const DuelProgress* duel_progress);

    bool shows_dice_ = false;
    std::optional<DuelSetup> weighed_;
    std::optional<DuelOdds> odds_;
};

} // namespace creel
