#pragma once

#include "runtime/api/hosted_game.h"

/// What `creel.h` calls a game. It also holds what each function last returned.
struct CreelGame {
    creel::api::HostedGame hosted;
    std::string error;
    std::string screen;
    std::string events;
    std::string records;
    CreelImage picture{};
    std::vector<std::int16_t> samples;
    CreelSound sound{};
    std::vector<std::int16_t> background;
    creel::Fonts fonts;
};
