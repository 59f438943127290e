#pragma once

namespace creel {

/// From 0 to 1, with as many places as it is written with. Proofs are held against it; the core never reads
/// one.
struct Chance {
    double value = 0;
    bool operator==(const Chance&) const = default;
};

} // namespace creel
