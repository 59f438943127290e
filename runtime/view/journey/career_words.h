#pragma once

#include "runtime/core/career/career_input.h"
#include "runtime/core/career/standing.h"

#include <QStringList>
#include <QVariant>

// A career as a player reads it.

namespace creel {

/// `Catch 3 × Dace at Heron Bend`.
QString goal_words(const Snapshot& content, const Goal& goal);
/// Empty for a reward of nothing.
QString reward_words(const Snapshot& content, const Reward& reward);
/// `Day 2, 14:20`.
QString clock_words(const Standing& standing);
/// What is held of each currency that there is any of.
QString purse_words(const Fortune& fortune);
/// The first place whose list has the id. Null if none does.
RecordPtr place_with(const Snapshot& content, std::vector<std::string> Place::* list, const std::string& id);

/// Each has its `text`, and whether it is `grand`.
QVariantList news_lines(const Standing& standing, const CareerLog& log);
/// The rolls of a search or a match, as `roll_words.h` gives them.
QVariantList news_rolls(const Standing& standing, const CareerLog& log);

} // namespace creel
