#pragma once

#include "content/model/schema/schema.h"

namespace creel {

/// A `requires` group. All of it must hold, and none of it can stop holding.
struct Requirements {
    int tier = 0;
    int level = 0;
    int skill = 0;
    std::vector<std::string> quests;
    std::vector<std::string> bosses;
    /// Owned, whether or not it is carried.
    std::vector<std::string> gear;
    std::vector<std::string> caught;
    /// A size's id. A larger one counts too.
    std::string caught_size;

    static const Table& table();
};

/// The row for a kind's `requires`.
constexpr FieldSpec requires_spec(Phrase help) {
    return {.key = "requires", .label = phrase("Requires"), .help = help, .career = true};
}

} // namespace creel
