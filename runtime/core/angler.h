#pragma once

namespace creel {

/// What the angler brings to a cast.
struct Angler {
    bool night = false;

    bool operator==(const Angler&) const = default;
};

} // namespace creel
