#pragma once

#include "runtime/scene/surroundings.h"

namespace creel {

/// What grows, lies or was built in a landscape.
enum class Feature : std::uint8_t {
    pine,
    oak,
    dead_tree,
    bush,
    flowers,
    reeds,
    dune_grass,
    boulder,
    sea_stack,
    driftwood,
    ice_block,
    iceberg,
    stalagmite,
    crystal,
    // These are in `buildings.cpp`.
    cabin,
    house,
    church,
    lighthouse,
    crane,
    crates,
    fence,
    lamp,
    sailing_boat,
    buoy,
    tent,
    stall,
    signpost
};

/// What a setting is furnished with. A feature that is listed twice is twice as common.
struct Furnishing {
    std::vector<Feature> tall;
    /// These hide nothing.
    std::vector<Feature> low;
    std::vector<Feature> afloat;
    Feature landmark = Feature::cabin;
};

const Furnishing& furnishing_of(Setting setting);
/// The list must have one.
Feature pick(const std::vector<Feature>& features, int seed);

/// Where a feature stands, and how it is seen.
struct Site {
    Vec3 foot;
    /// At 1, a person beside it is 1.8 tall.
    float size = 1;
    /// Each gives another of its sort.
    int seed = 0;
    /// As `Surroundings::seen` takes it.
    float distance = 0;
};

void add_feature(Mesh& mesh, Feature feature, const Surroundings& around, const Site& site);

} // namespace creel
