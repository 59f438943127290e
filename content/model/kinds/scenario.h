#pragma once

#include "content/model/kind.h"

namespace creel {

/// A moment of the game that a tester has named, to play from again.
struct Scenario : Common {
    std::string fish;
    /// As a playtest's. Without a place, it stands for free play.
    Value career;

    static const Kind& kind();
    static const Table& table();
};

} // namespace creel
