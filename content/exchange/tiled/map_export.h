#pragma once

#include "content/store/failure.h"

namespace creel {

struct MapFile {
    QString path;
    std::string bytes;
};

/// The map, its tileset and the tileset's image, for a spot, or for a boss on its own map or else its spot's.
/// `pond.tmx` or `pond.xml` is XML, `pond.tmj` or `pond.json` JSON. The other two lie beside it and are named
/// after it: `pond.tmx.tsx` and `pond.tmx.png`.
Result<std::vector<MapFile>> map_files(const Snapshot& content, const RecordKey& owner, const QString& path);

/// Writes those, and gives their paths. If one cannot be written, the others are put back as they were.
Result<std::vector<QString>> export_map(const Snapshot& content, const RecordKey& owner, const QString& path);

} // namespace creel
