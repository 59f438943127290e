#pragma once

#include "runtime/core/dice/shore.h"
#include "runtime/core/playthrough.h"
#include "runtime/core/random.h"

#include <map>

namespace creel {

/// The rules of fishing without a career: any tackle may be picked, a rod is lent, and the shore is at hand.
class FreePlay {
public:
    Angler angler;
    /// Until then, a spot with fights lends the humblest rod that helps in them.
    bool has_picked_tackle = false;

    /// As a cast at the spot would have them.
    Angler angler_at(const Snapshot& content, const Record& spot) const;
    /// Keeps what a cast brought and cost.
    void book(const Snapshot& content, const Playthrough& run);
    int losses_to(const std::string& boss) const;

    // On the shore. The game's seed decides these rolls too.
    Find search(const Snapshot& content, const Search& searching, std::uint32_t seed);
    Match challenge(const Snapshot& content, const DuelRules& rules, const Tournament& tournament,
                    const Rival& rival, std::uint32_t seed);

private:
    Random& shore_random(std::uint32_t seed);

    std::map<std::string, int> boss_losses_;
    std::optional<std::uint32_t> shore_seed_;
    Random shore_random_;
};

} // namespace creel
