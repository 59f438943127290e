#include "runtime/words/time_words.h"

#include "content/model/name_of.h"

#include <fmt/core.h>

namespace creel {
namespace {

std::string hour_words(int hour) {
    return fmt::format("{:02}:00", hour);
}

std::string names_of(const Snapshot& content, const Kind& kind, const std::vector<std::string>& ids) {
    Texts names;
    for (const auto& id : ids) {
        names.push_back(name_of(content, kind, id));
    }
    return joined(names, "/");
}

} // namespace

Texts season_and_weather(const Snapshot& content, const When& when) {
    Texts names;
    for (const auto& record :
         {content.find(Season::kind(), when.season), content.find(Weather::kind(), when.weather)}) {
        if (record) {
            names.push_back(record->name());
        }
    }
    return names;
}

std::string when_words(const Snapshot& content, const When& when) {
    return joined({when.hour ? hour_words(*when.hour) : "", joined(season_and_weather(content, when), ", ")},
                  ", ");
}

Texts bite_time_words(const Translation& tr, const Snapshot& content, const Fish& fish) {
    const auto& times = fish.when;
    const auto needs = joined(
        {fish.time == BiteTime::any   ? ""
         : fish.time == BiteTime::day ? tr("by day")
                                      : tr("at night"),
         times.has_hours() ? hour_words(times.from_hour) + "–" + hour_words(times.until_hour) : "",
         names_of(content, Season::kind(), times.seasons), names_of(content, Weather::kind(), times.weather)},
        ", ");
    const auto prefers = joined({names_of(content, Season::kind(), times.prefers_seasons),
                                 names_of(content, Weather::kind(), times.prefers_weather)},
                                ", ");
    Texts lines;
    if (!needs.empty()) {
        lines.push_back(tr("Bites only: %1", needs));
    }
    if (!prefers.empty()) {
        lines.push_back(tr("Bites best: %1", prefers));
    }
    return lines;
}

} // namespace creel
