#pragma once

#include "content/exchange/tiled/format/tiled_map.h"

namespace creel {

struct MapImportOptions {
    /// Makes a record for each tile that has none, the tile for empty cells included.
    bool new_tiles = false;
    /// The id or the name of the tile for empty cells.
    std::string empty_tile;
};

struct MapImport {
    Edit edit;
    bool is_new_spot = false;
    std::vector<std::string> new_tiles;
    /// Warnings, those of reading the file among them.
    Findings findings;
};

/// The edit that gives a spot or a boss this map. A spot is made if there is none; a boss must exist.
/// It reads no file, so each choice of options can be previewed. `unknown-tile` is mended by `new_tiles`, and
/// `empty-cells` by `empty_tile`.
Result<MapImport> import_map(const Snapshot& content, const RecordKey& owner, const TiledMap& map,
                             const MapImportOptions& options = {});

/// The same owner, unless it has been renamed since.
RecordKey current_map_owner_key(const Snapshot& content, const RecordKey& owner);

/// `pond` and `spots/pond` are a spot, and `bosses/the_miller` is a boss.
RecordKey map_owner_key(const std::string& name);

} // namespace creel
