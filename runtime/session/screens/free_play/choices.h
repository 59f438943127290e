#pragma once

#include "runtime/session/play/game.h"
#include "runtime/session/screens/cast/roll_words.h"

namespace creel {

/// A row whose options go round. Some have a button that acts on the one that is picked.
struct ChoiceRow {
    struct Option {
        std::string name;
        std::string detail;
        bool is_picked = false;
        std::function<void()> pick;
        std::function<void()> act;
    };

    std::string label;
    /// Never empty.
    std::vector<Option> options;
    /// On its button, if it has one.
    std::string verb;
};

// All of these need a cast on screen.

bool has_tackle_choices(const Game& game);
/// Bait, gear, level and pace.
std::vector<ChoiceRow> tackle_choices(const Translation& tr, Game& game);
/// What is picked, in one line.
std::string tackle_summary(const Translation& tr, const Game& game);

/// What is picked on the shore, and the rolls of the last thing that was done there.
struct ShoreVisit {
    std::string zone;
    std::string rival;
    RollLines rolls;
};

bool has_shore_choices(const Game& game);
/// Searching for bait, rivals, selling and resting. They keep references to all three arguments.
std::vector<ChoiceRow> shore_choices(const Translation& tr, Game& game, ShoreVisit& visit);
std::string shore_summary(const Translation& tr, const Game& game);

} // namespace creel
