#include "runtime/scene/stations.h"

#include <array>

namespace creel {

std::vector<Station> stations_at(const Place& place) {
    const bool has_host = !place.host.name.empty() || !place.host.lines.empty() ||
                          !place.host.dialogues.empty() || !place.quests.empty() || place.trains;
    std::vector<Station> stations;
    for (const auto& [station, is_there] : {std::pair{Station::bed, place.bed},
                                            {Station::shop, place.is_outpost()},
                                            {Station::bait, !place.bait_tables.empty()},
                                            {Station::host, has_host},
                                            {Station::road, true},
                                            {Station::rival, !place.rivals.empty()},
                                            {Station::water, !place.spots.empty()}}) {
        if (is_there) {
            stations.push_back(station);
        }
    }
    return stations;
}

Vec3 PlaceLayout::foot_of(Station station) const {
    constexpr std::array upright{Vec2(-3, -7.2F),   Vec2(2.9F, -6.8F), Vec2(-4, -3.3F), Vec2(-0.2F, -2.6F),
                                 Vec2(3.7F, -1.2F), Vec2(-3.4F, 2.4F), Vec2(-2.3F, 8),  Vec2(2.7F, 8)};
    constexpr std::array wide{Vec2(-7.4F, -5.6F), Vec2(4.4F, -5),    Vec2(-10.2F, -0.6F), Vec2(-2.6F, -3),
                              Vec2(9.6F, -0.4F),  Vec2(-6.4F, 1.4F), Vec2(-3.6F, 6.2F),   Vec2(5.4F, 6)};
    const auto place = (is_wide ? wide : upright).at(static_cast<std::size_t>(station));
    return {place.x, 0, place.y};
}

float PlaceLayout::height_of(Station station) const {
    constexpr std::array heights{2.6F, 2.6F, 1.1F, 2.F, 2.F, 2.F, 0.9F, 0.9F};
    return heights.at(static_cast<std::size_t>(station));
}

} // namespace creel
