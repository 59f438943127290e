#pragma once

#include "runtime/core/lake/shore.h"
#include "runtime/core/playthrough.h"

#include <QString>
#include <QVariantList>

namespace creel {

// Rolls as a player reads them. Each entry has a `title`, its `outcome` and that one's `colour`, the `sum`
// with every bonus named, the `die` that counts, and the `spare` one of a roll with an edge.

/// The steps that have been shown, and then the one that is `rolling`, if any.
QVariantList cast_story(const Snapshot& content, const Playthrough& run);
QVariantList duel_story(const Snapshot& content, const Playthrough& run, const Clash& clash);
QVariantList search_story(const Snapshot& content, const Tackle& tackle, const Search& search,
                          const Find& find);
QVariantList match_story(const Tackle& tackle, const Tournament& tournament, const Rival& rival,
                         const Match& match);

/// `Large, Golden`, or nothing unless dice picked them.
QString trophy_words(const CastPlan& plan, const Cast& cast);

} // namespace creel
