#include "runtime/core/career/road_map.h"

#include "content/model/kinds/project.h"

#include <algorithm>
#include <set>

namespace creel {

RoadMap::RoadMap(const Snapshot& content) : hidden_(hidden_places(content)) {
    for (const auto& place : content.records(Place::kind())) {
        for (const auto& id : place->as<Place>().roads) {
            const auto other = content.find(Place::kind(), id);
            if (other && other != place) {
                neighbours_[place->id()].push_back(other);
                neighbours_[id].push_back(place);
            }
        }
    }
    for (auto& [id, places] : neighbours_) {
        std::ranges::sort(places, {}, &Record::id);
        places.erase(std::unique(places.begin(), places.end()), places.end());
    }
}

std::span<const RecordPtr> RoadMap::neighbours(const std::string& place) const {
    const auto found = neighbours_.find(place);
    return found == neighbours_.end() ? std::span<const RecordPtr>() : found->second;
}

RecordPtr RoadMap::hider_of(const std::string& place) const {
    const auto found = hidden_.find(place);
    return found == hidden_.end() ? nullptr : found->second;
}

std::vector<RecordPtr> RoadMap::route(const std::string& from, const std::string& to,
                                      const std::function<bool(const Record&)>& is_open) const {
    struct Visit {
        RecordPtr place;
        std::size_t came_from = 0;
    };
    std::vector<Visit> visits(1);
    std::set<std::string_view> seen{from};
    for (std::size_t next = 0; next < visits.size(); ++next) {
        const auto& here = next == 0 ? from : visits[next].place->id();
        if (here == to) {
            std::vector<RecordPtr> way;
            for (auto back = next; back != 0; back = visits[back].came_from) {
                way.push_back(visits[back].place);
            }
            return {way.rbegin(), way.rend()};
        }
        for (const auto& neighbour : neighbours(here)) {
            if (seen.insert(neighbour->id()).second && !hidden_.contains(neighbour->id()) &&
                is_open(*neighbour)) {
                visits.push_back({neighbour, next});
            }
        }
    }
    return {};
}

RecordPtr start_place(const Snapshot& content) {
    const auto places = content.records(Place::kind());
    const auto chosen = content.find(Place::kind(), content.project()->as<Project>().start.place);
    return chosen || places.empty() ? chosen : places.front();
}

} // namespace creel
