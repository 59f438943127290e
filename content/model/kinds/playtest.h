#pragma once

#include "content/model/common.h"
#include "content/model/kind.h"
#include "content/model/schema/schema.h"

#include <map>

namespace creel {

/// What a run came to.
struct Expectation {
    /// Of all its casts.
    int score = 0;
    /// Counts by fish.
    std::map<std::string, int> landed;
    std::map<std::string, int> lost;
    /// At its end.
    int money = 0;
    int tier = 1;
    /// These three are compared only as far as they are given.
    std::optional<int> xp;
    std::vector<std::string> quests;
    std::vector<std::string> gear;

    bool operator==(const Expectation&) const = default;

    static const Table& table();
};

/// A recorded run. `runtime/pipeline/playtest` gives its state and its inputs their meaning.
struct Playtest : Common {
    Expectation expect;
    std::string fish;
    /// A whole number, which may be too large for an int.
    Decimal seed;
    std::string content_hash;
    int rules_version = 1;
    /// The start of a lone cast, unless there is that of a career.
    Value angler;
    Value career;
    std::vector<std::string> inputs;
    /// Of the run so far, after each input.
    std::vector<std::string> checksums;

    static const Kind& kind();
    static const Table& table();
};

} // namespace creel
