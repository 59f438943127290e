#include "content/model/ways_in_use.h"

#include "content/model/kinds/boss.h"
#include "content/model/kinds/fish.h"
#include "content/model/kinds/place.h"
#include "content/model/kinds/spot.h"

#include <algorithm>

namespace creel {
namespace {

Ways ways_of(const Spot& spot) {
    constexpr std::array hooking_ways{way::dive, way::bait, way::dice, way::range};
    constexpr std::array landing_ways{Ways{0}, way::tile, way::duel};
    return hooking_ways.at(static_cast<std::size_t>(spot.hooking)) |
           landing_ways.at(static_cast<std::size_t>(spot.landing));
}

} // namespace

Ways ways_in_use(const Snapshot& content, const Record& record) {
    const auto& kind = record.kind();
    const bool has_boss = &kind == &Spot::kind() || &kind == &Fish::kind()
                              ? !content.records_naming(Boss::kind(), record.id()).empty()
                              : !content.records(Boss::kind()).empty();
    Ways ways = has_boss ? way::tile : 0;
    if (&kind == &Spot::kind()) {
        return ways | ways_of(record.as<Spot>());
    }
    if (&kind == &Fish::kind()) {
        for (const auto& spot : content.records_naming(Spot::kind(), record.id())) {
            ways |= ways_of(spot->as<Spot>());
        }
        if (ways != 0) {
            return ways;
        }
    }
    for (const auto& spot : content.records(Spot::kind())) {
        ways |= ways_of(spot->as<Spot>());
    }
    return ways == 0 || kind.single ? way::any : ways;
}

} // namespace creel
