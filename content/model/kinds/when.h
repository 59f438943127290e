#pragma once

#include "content/model/schema/schema.h"

namespace creel {

/// When a cast is made. A part that is left out keeps no fish away, and favours none.
struct When {
    /// Of a day for which the project has weather, but none that can come. It is no id.
    static constexpr std::string_view no_weather = "-";

    std::optional<int> hour;
    std::string season;
    std::string weather;

    bool operator==(const When&) const = default;
    static const Table& table();
};

} // namespace creel
