#pragma once

#include "content/exchange/tiled/format/tiled_map.h"

namespace creel {

struct MapFile {
    QString path;
    std::string bytes;
};

/// The map, its tileset and the tileset's image, for a spot, or for a boss on its own map or else its spot's.
/// `pond.tmx` or `pond.xml` is XML, `pond.tmj` or `pond.json` JSON. The other two lie beside it and are named
/// after it: `pond.tmx.tsx` and `pond.tmx.png`. The tiles of the `earlier` tileset keep their numbers.
Result<std::vector<MapFile>> map_files(const Snapshot& content, const RecordKey& owner, const QString& path,
                                       std::span<const TiledTile> earlier = {});

/// Writes all of those or none, and gives their paths. Without `Force::yes`, it replaces only an earlier
/// export of the same map that holds nobody's work.
Result<std::vector<QString>> export_map(const Snapshot& content, const RecordKey& owner, const QString& path,
                                        Force force = Force::no);

} // namespace creel
