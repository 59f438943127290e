#pragma once

#include "content/model/kinds/yank.h"

namespace creel {

/// How a fish behaves on a tile map: all that a boss's phase or a switch can change.
struct Temper {
    int beat_ms = 1500;
    std::string seeks;
    int wander = 1;
    int pull = 3;
    int hide_regen = 0;
    std::vector<Yank> immune;
    std::vector<std::string> tires_on;
    std::string needs;
    int speed = 1;
    int drain = 0;

    static const Table& table();
};

struct Phase : Temper {
    int at_stamina = 10;
    std::string name;
    std::string text;

    static const Table& table();
};

} // namespace creel
