#pragma once

#include "content/model/kinds/place.h"
#include "runtime/scene/geometry.h"

namespace creel {

/// What can be walked up to at a place, from the back to the front.
enum class Station : std::uint8_t { bed, shop, bait, host, road, rival, water, boss };

/// Those that the place has. It may have a boss too, until that is caught.
std::vector<Station> stations_at(const Place& place);

/// Where things stand at a place. A person is 1.8 tall.
struct PlaceLayout {
    /// Whether it is laid out for a window on its side.
    bool is_wide = false;

    Vec3 foot_of(Station station) const;
    float height_of(Station station) const;
    /// At the end of the jetty, or on the road.
    Vec3 angler() const { return stretched({0.2F, 0, 4.2F}); }
    /// Where the land ends, in z.
    float far_edge() const { return stretched({0, 0, -10.5F}).z; }
    float shore() const { return stretched({0, 0, 3.2F}).z; }
    float pitch() const { return is_wide ? 21 : 31; }
    Vec3 stretched(const Vec3& upright) const { return is_wide ? upright * Vec3(2.3F, 1, 0.8F) : upright; }

    bool operator==(const PlaceLayout&) const = default;
};

} // namespace creel
