#pragma once

#include "runtime/scene/art/ground_art.h"
#include "runtime/scene/stations.h"

namespace creel {

/// A place as a small stage: land, a road, water with a jetty, and what its stations need.
struct PlaceScenery {
    /// How high the land and the jetty are.
    static constexpr float floor = 0.3F;

    Surroundings around;
    PlaceLayout layout;
    std::vector<Station> stations;

    bool has_water() const;
    Mesh mesh() const;
    /// What is at a point. None where something stands already, or would be hidden.
    std::optional<Footing> footing_at(const Vec3& point) const;

    bool operator==(const PlaceScenery&) const = default;
};

} // namespace creel
