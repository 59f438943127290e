#pragma once

#include "content/model/kinds/yank.h"

#include <map>

namespace creel {

/// What a piece of gear, or a bait, does for the angler.
struct Effects {
    static constexpr int most_blocks = 2;

    int drain = 0;
    int snag_resist = 0;
    int line = 0;
    std::vector<Yank> yanks;
    YankStyle yank_style = YankStyle::steer;
    int blocks = 0;
    int block_points = 0;
    /// A factor on the appeal, by fish.
    std::map<std::string, int> attracts;

    static const Table& table();
};

} // namespace creel
