#pragma once

#include "content/model/findings/message.h"

#include <string>
#include <string_view>

namespace creel {

/// Written `4d12+9`. With no dice it is a fixed figure, written `9`.
struct Dice {
    static constexpr int most_count = 100;
    static constexpr int most_sides = 1000;
    static constexpr int most_bonus = 10'000;

    int count = 1;
    int sides = 4;
    int bonus = 0;

    auto operator<=>(const Dice&) const = default;
};

/// Also reads `d6`, `2D6` and `2d6 + 1`. The error says what is wrong, without naming the text.
tl::expected<Dice, Message> parse_dice(std::string_view text);
std::string to_string(const Dice& dice);

} // namespace creel
