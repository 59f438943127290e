#pragma once

#include "content/art/image.h"
#include "content/model/snapshot.h"
#include "runtime/scene/geometry.h"

namespace creel {

/// Spreads the places' cells over a square from 0 to 1.
class MapBounds {
public:
    /// The content must have a place.
    explicit MapBounds(const Snapshot& content);

    Vec2 cells() const { return most_ - least_ + 1.F; }
    Vec2 point_of(const Record& place) const;

private:
    Vec2 least_;
    Vec2 most_;
};

/// The land and the water between the places, each in its own setting. It has no roads and no names.
Image world_map(const Snapshot& content, int width, int height);

} // namespace creel
