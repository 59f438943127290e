#pragma once

#include "content/model/kinds/target.h"

namespace creel {

enum class GameMetric : std::uint8_t { minutes, win_rate };

/// The bounds that a figure of the whole game is meant to keep. Without a goal, it is about the game's end.
struct GameTarget {
    GameMetric metric = GameMetric::minutes;
    int tier = 0;
    std::string gear;
    std::string boss;
    Decimal min;
    Decimal max = Target::no_max;
    BotSkill bot = BotSkill::average;
    /// 0 for as many as suit the metric.
    int runs = 0;
    int seed = 1;

    int goals() const { return (tier > 0 ? 1 : 0) + (gear.empty() ? 0 : 1) + (boss.empty() ? 0 : 1); }
    bool has_sound_goal() const { return goals() <= 1 && (metric == GameMetric::minutes || !boss.empty()); }
    /// Its bounds, and who plays how often. Minutes stand as `seconds`, which is shown alike.
    Target as_trial() const;

    static const Table& table();
};

} // namespace creel
