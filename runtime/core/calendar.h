#pragma once

#include "content/model/kinds/calendar.h"
#include "content/model/kinds/career_rules.h"
#include "content/model/snapshot.h"
#include "runtime/core/angler.h"
#include "runtime/core/random.h"

namespace creel {

inline constexpr int minutes_a_day = 24 * 60;

bool is_night_at(const CareerRules& rules, int hour);

/// The angler at that time. An hour also decides between day and night.
Angler at_time(const Snapshot& content, Angler angler, When when);

/// A project's seasons and weather.
class Calendar {
public:
    explicit Calendar(const Snapshot& content);

    /// In their order.
    const std::vector<RecordPtr>& seasons() const { return seasons_; }
    /// 0 without seasons.
    std::int64_t days_a_year() const { return ends_.empty() ? 0 : ends_.back(); }
    /// The weather that a day of this season can have. It may have none at all.
    Outcomes<std::string> weather_in(const std::string& season) const;
    /// `minutes` counts from the midnight before the first day. A day's weather follows from the seed alone.
    When at(std::uint32_t seed, std::int64_t minutes) const;

private:
    std::vector<RecordPtr> seasons_;
    /// The day of the year before which each ends.
    std::vector<std::int64_t> ends_;
    std::vector<RecordPtr> weather_;
};

/// 0 if a fish does not bite then. Otherwise it is what the season and the weather multiply its chance by.
std::int64_t appeal_at(const BiteTimes& times, const When& when, int preferred_appeal);

} // namespace creel
