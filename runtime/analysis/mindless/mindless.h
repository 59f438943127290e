#pragma once

#include "runtime/analysis/mindless/routines.h"
#include "runtime/analysis/solver/line.h"

namespace creel {

enum class MindlessPlayer : std::uint8_t { routine, greedy, random };

inline constexpr std::array all_mindless_players{MindlessPlayer::routine, MindlessPlayer::greedy,
                                                 MindlessPlayer::random};

/// How the three players who do not think fare in a fight.
struct Mindless {
    /// Exact, by MindlessPlayer.
    std::array<double, all_mindless_players.size()> chances{};
    Routine routine;

    /// None if it was cancelled.
    static std::optional<Mindless> of(ReplyTable& table, const Progress& progress);

    double chance(MindlessPlayer player) const { return chances.at(static_cast<std::size_t>(player)); }
    /// Of equals, the first.
    MindlessPlayer best() const;
    double best_chance() const { return chance(best()); }
    /// "Pressing 1 over and over", to begin a sentence.
    Message words(MindlessPlayer player) const;
    /// A play to watch: a win, unless some thousands of tries bring none.
    Line typical_play(ReplyTable& table, MindlessPlayer player) const;
};

} // namespace creel
