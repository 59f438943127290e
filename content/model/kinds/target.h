#pragma once

#include "content/model/kinds/when.h"
#include "content/model/schema/schema.h"

#include <array>

namespace creel {

enum class BotSkill : std::uint8_t { novice, average, expert };

inline constexpr std::array bot_choices{Choice{"novice", phrase("Novice")},
                                        Choice{"average", phrase("Average")},
                                        Choice{"expert", phrase("Expert")}};

enum class Metric : std::uint8_t {
    win_rate,
    perfect_rate,
    bite_rate,
    score,
    worth,
    beats,
    depth_ft,
    seconds
};

inline constexpr std::array metric_choices{
    Choice{"win_rate", phrase("Win rate")},     Choice{"perfect_rate", phrase("Perfect rate")},
    Choice{"bite_rate", phrase("Bite rate")},   Choice{"score", phrase("Score per cast")},
    Choice{"worth", phrase("Money per cast")},  Choice{"beats", phrase("Beats per fight")},
    Choice{"depth_ft", phrase("Feet reached")}, Choice{"seconds", phrase("Seconds per cast")}};

/// Whether it runs from 0 to 1.
constexpr bool is_rate(Metric metric) {
    return metric <= Metric::bite_rate;
}

/// Some casts by a bot.
struct Trial {
    BotSkill bot = BotSkill::average;
    std::vector<std::string> gear;
    std::string bait;
    int level = 1;
    bool night = false;
    int runs = 1000;
    int seed = 1;
    When when;

    bool operator==(const Trial&) const = default;
};

/// The bounds that a figure of a trial at a spot is meant to keep.
struct Target : Trial {
    static constexpr Decimal no_max = 1'000'000'000_dec;

    Metric metric = Metric::win_rate;
    Decimal min;
    Decimal max = no_max;

    /// Whether a share was given a bound above 1.
    bool is_in_percent() const { return is_rate(metric) && (min > 1_dec || (max != no_max && max > 1_dec)); }
    bool has_sound_bounds() const { return min <= max && !is_in_percent(); }

    static const Table& table();
};

} // namespace creel
