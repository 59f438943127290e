#pragma once

#include "content/model/kind.h"

namespace creel {

struct Season : Common {
    int order = 1;
    int days = 7;

    static const Kind& kind();
    static const Table& table();
};

enum class Sky : std::uint8_t { automatic, clear, cloudy, rain, storm, snow, fog };

struct Weather : Common {
    int weight = 1;
    std::vector<std::string> seasons;
    Sky sky = Sky::automatic;

    static const Kind& kind();
    static const Table& table();
};

/// A fish's `when` group.
struct BiteTimes {
    static constexpr int hours_a_day = 24;

    int from_hour = 0;
    int until_hour = hours_a_day;
    std::vector<std::string> seasons;
    std::vector<std::string> weather;
    std::vector<std::string> prefers_seasons;
    std::vector<std::string> prefers_weather;

    /// Whether they leave out any hour.
    bool has_hours() const { return from_hour % hours_a_day != until_hour % hours_a_day; }
    bool operator==(const BiteTimes&) const = default;
    static const Table& table();
};

} // namespace creel
