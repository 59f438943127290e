#include "runtime/analysis/odds/occasions.h"

#include "content/model/kinds/project.h"
#include "runtime/core/calendar.h"

#include <algorithm>

namespace creel {

Angler Occasion::given_to(Angler angler) const {
    angler.night = night;
    angler.when = when;
    return angler;
}

Occasions::Occasions(const Snapshot& content, std::vector<RecordPtr> fish)
    : content_(content), fussy_(std::move(fish)) {
    std::erase_if(fussy_, [](const RecordPtr& record) { return record->as<Fish>().when == BiteTimes(); });
}

std::vector<Occasion> Occasions::all() const {
    if (fussy_.empty()) {
        return {{false}, {true}};
    }
    const auto& calendar = content_.derived<Calendar>();
    const auto rules = project_rules(content_).career;
    std::vector<std::string> seasons;
    std::ranges::transform(calendar.seasons(), std::back_inserter(seasons), &Record::id);
    seasons.resize(std::max<std::size_t>(1, seasons.size()));
    std::vector<Occasion> found;
    std::set<std::vector<std::int64_t>> sorts;
    for (const auto& season : seasons) {
        auto skies = calendar.weather_in(season);
        if (skies.empty()) {
            skies.push_back({std::string(When::no_weather), 1});
        }
        for (const auto& sky : skies) {
            for (int hour = 0; hour < BiteTimes::hours_a_day; ++hour) {
                if (Occasion occasion{is_night_at(rules, hour), {hour, season, sky.result}};
                    sorts.insert(sort_of(occasion)).second) {
                    found.push_back(std::move(occasion));
                }
            }
        }
    }
    return found;
}

std::vector<std::int64_t> Occasions::sort_of(const Occasion& occasion) const {
    std::vector<std::int64_t> sort{occasion.night ? 1 : 0};
    for (const auto& record : fussy_) {
        const auto& fish = record->as<Fish>();
        sort.push_back(bites_at(fish.time, occasion.night) ? appeal_at(fish.when, occasion.when, 2) : 0);
    }
    return sort;
}

} // namespace creel
