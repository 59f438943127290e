#pragma once

#include <string>
#include <vector>

namespace creel {

/// What the angler brings to a cast.
struct Angler {
    bool night = false;
    /// Empty for a bare hook.
    std::string bait;
    std::vector<std::string> gear;
    /// A tile fight waits for each action, instead of keeping the fish's beat.
    bool turn_based = false;

    bool operator==(const Angler&) const = default;
};

} // namespace creel
