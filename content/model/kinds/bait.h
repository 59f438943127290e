#pragma once

#include "content/model/kind.h"
#include "content/model/kinds/cost.h"
#include "content/model/kinds/effects.h"
#include "content/model/kinds/fish.h"

namespace creel {

/// A project's own types follow these.
// NOLINTNEXTLINE(performance-enum-size): a project may add more than a byte holds.
enum class BaitType : std::uint16_t { meat, insect, fruit, special };

struct Bait : Common {
    BaitType type = BaitType::meat;
    int bites = 3;
    Cost cost;
    Effects effects;
    std::string picture;

    /// None for special bait.
    Taste taste() const;

    static const Kind& kind();
    static const Table& table();
};

Phrase type_label(const Snapshot& content, BaitType type);
Phrase taste_label(const Snapshot& content, Taste taste);

} // namespace creel
