#pragma once

#include "content/model/json/value.h"

namespace creel {

/// A map as it is written: at the start, and on either side.
struct MapVersions {
    Value start;
    Value mine;
    Value theirs;
};

/// Joins their cells, so that merging the rest field by field gives the merged map. A character then means
/// one tile throughout, and the rows differ only where they are in dispute.
MapVersions with_cells_merged(MapVersions maps);

} // namespace creel
