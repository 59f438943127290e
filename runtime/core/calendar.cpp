#include "runtime/core/calendar.h"

#include "content/model/kinds/project.h"

#include <algorithm>

namespace creel {
namespace {

bool names(const std::vector<std::string>& ids, const std::string& id) {
    return std::ranges::find(ids, id) != ids.end();
}

} // namespace

bool is_night_at(const CareerRules& rules, int hour) {
    const auto dawn = rules.dawn_hour;
    const auto dusk = rules.dusk_hour;
    return dawn <= dusk ? hour < dawn || hour >= dusk : hour < dawn && hour >= dusk;
}

Angler at_time(const Snapshot& content, Angler angler, When when) {
    angler.night = when.hour ? is_night_at(project_rules(content).career, *when.hour) : angler.night;
    angler.when = std::move(when);
    return angler;
}

Calendar::Calendar(const Snapshot& content) {
    std::ranges::copy(content.records(Season::kind()), std::back_inserter(seasons_));
    std::ranges::copy(content.records(Weather::kind()), std::back_inserter(weather_));
    std::ranges::stable_sort(seasons_, {},
                             [](const RecordPtr& season) { return season->as<Season>().order; });
    for (const auto& season : seasons_) {
        ends_.push_back(days_a_year() + season->as<Season>().days);
    }
}

Outcomes<std::string> Calendar::weather_in(const std::string& season) const {
    Outcomes<std::string> outcomes;
    for (const auto& record : weather_) {
        if (const auto& weather = record->as<Weather>();
            weather.weight > 0 && (weather.seasons.empty() || names(weather.seasons, season))) {
            outcomes.push_back({record->id(), weather.weight});
        }
    }
    return outcomes;
}

When Calendar::at(std::uint32_t seed, std::int64_t minutes) const {
    const auto day = minutes / minutes_a_day;
    When when{.hour = static_cast<int>(minutes % minutes_a_day / 60)};
    if (!seasons_.empty()) {
        when.season = seasons_[static_cast<std::size_t>(std::ranges::upper_bound(ends_, day % days_a_year()) -
                                                        ends_.begin())]
                          ->id();
    }
    if (const auto outcomes = weather_in(when.season); !outcomes.empty()) {
        // Casts count their streams up from 0, and days count theirs down from the top.
        when.weather = *Random::stream(seed, ~static_cast<std::uint32_t>(day)).draw(outcomes);
    } else if (!weather_.empty()) {
        // No id, so no fish that needs weather bites.
        when.weather = std::string(When::no_weather);
    }
    return when;
}

std::int64_t appeal_at(const BiteTimes& times, const When& when, int preferred_appeal) {
    constexpr auto day = BiteTimes::hours_a_day;
    if (when.hour && times.has_hours() &&
        (*when.hour - times.from_hour + day) % day >= (times.until_hour - times.from_hour + day) % day) {
        return 0;
    }
    const auto by = [preferred_appeal](const std::string& now, const auto& needed,
                                       const auto& preferred) -> std::int64_t {
        return now.empty()                              ? 1
               : !needed.empty() && !names(needed, now) ? 0
               : names(preferred, now)                  ? preferred_appeal
                                                        : 1;
    };
    return by(when.season, times.seasons, times.prefers_seasons) *
           by(when.weather, times.weather, times.prefers_weather);
}

} // namespace creel
