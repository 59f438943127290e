#pragma once

#include "runtime/core/angler.h"

namespace creel {

/// One fish's page of the journal.
struct JournalEntry {
    int count = 0;
    int perfect = 0;
    Decimal heaviest_lb;

    bool operator==(const JournalEntry&) const = default;
};

/// The whole state of a game between casts: ids and earned facts, and nothing that content can tell. An id
/// that names nothing is kept, and has no effect.
struct Career {
    std::uint32_t seed = 0;
    /// How many casts, searches and matches have drawn on the seed.
    std::int64_t draws = 0;
    /// Since the midnight before the first day.
    std::int64_t minutes = 0;
    std::string place;
    /// The last place with a bed. Empty for the start.
    std::string bed;
    std::set<std::string> visited;
    int tier = 1;
    int skill = 0;
    Inventory inventory;

    /// What is carried.
    std::vector<std::string> gear;
    std::string bait;
    std::string size_cap;
    bool turn_based = false;

    /// Perfect catches, by piece of gear.
    std::map<std::string, int> mastery;
    /// By place.
    std::map<std::string, int> favour;
    /// How far each accepted quest has come.
    std::map<std::string, int> quests;
    /// How often each has been handed in.
    std::map<std::string, int> quests_done;
    std::set<std::string> bosses;
    std::map<std::string, int> boss_losses;
    std::map<std::string, int> rival_wins;
    std::map<std::string, JournalEntry> journal;
    /// Each size that a landed fish had, or passed.
    std::set<std::string> sizes;
    /// As an angler's. A saved game does not hold it.
    std::string forced_fish;
    /// Once an input has come with chosen luck, this is a proof and no game. It cannot be saved.
    bool has_chosen_luck = false;

    bool operator==(const Career&) const = default;
};

/// 0 for an id that is not counted.
inline int count_in(const std::map<std::string, int>& counts, const std::string& id) {
    const auto found = counts.find(id);
    return found == counts.end() ? 0 : found->second;
}

} // namespace creel
