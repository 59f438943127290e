#pragma once

#include "content/model/values/colour.h"
#include "runtime/core/dice/shore.h"
#include "runtime/core/playthrough.h"
#include "runtime/words/translation.h"

namespace creel {

/// A roll as a player reads it.
struct RollLine {
    std::string title;
    std::string outcome;
    Colour colour;
    /// With every bonus named.
    std::string sum;
    /// The die that counts, and the other one of a roll with an edge.
    std::optional<int> die;
    std::optional<int> spare;
    bool is_rolling = false;
};

using RollLines = std::vector<RollLine>;

/// The steps that have been shown, and then the one that is rolling, if any.
RollLines cast_rolls(const Translation& tr, const Snapshot& content, const Playthrough& run);
RollLines duel_rolls(const Translation& tr, const Snapshot& content, const Playthrough& run,
                     const DuelProgress& duel_progress);
RollLines search_rolls(const Translation& tr, const Snapshot& content, const Tackle& tackle,
                       const Search& search, const Find& find);
RollLines match_rolls(const Translation& tr, const Tackle& tackle, const Tournament& tournament,
                      const Rival& rival, const Match& match);

/// `Large, Golden`, or nothing unless dice picked them.
std::string trophy_words(const Translation& tr, const CastPlan& plan, const Cast& cast);

} // namespace creel
