#pragma once

#include "runtime/session/screens/career/rows.h"

namespace creel {

/// What some effects do, in a player's words.
std::vector<Fact> effect_facts(const RowList& list, const Effects& effects);

/// How a piece is better or worse than the one whose place it would take.
std::vector<Fact> gear_facts(const RowList& list, const Record& piece);

} // namespace creel
