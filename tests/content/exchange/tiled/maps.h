#pragma once

#include "content/exchange/tiled/map_import.h"
#include "tests/support/fixtures.h"

namespace creel::test {

/// `tiles/water`, `tiles/rock` and `tiles/weeds`, whose name is "Épais weeds". `changes` replace its files.
Files three_tiles(const Files& changes = {});

/// A file of the folder `maps`.
QString map_fixture(const QString& name);

/// Reads `map` from these files alone.
Result<TiledMap> map_from(const std::string& map, Files others = {});

/// A TMX map of 16-pixel tiles. `rest` is its tilesets and layers.
std::string tmx(int width, int height, const std::string& rest, const std::string& attributes = {});
std::string csv_layer(const std::string& cells, const std::string& attributes = {});
/// Gives 1 for water and 2 for rock.
std::string plain_tileset();
std::string marker_layer(const std::vector<std::pair<std::string, Cell>>& markers);

/// `water rock / water water`.
QString tiles_in(const Snapshot& content, const std::string& owner = "pond");
/// `0,1 1,1 1,0 2,2`: the angler, the centre, the start and the block points.
QString markers_in(const Snapshot& content, const std::string& owner = "pond");

/// With the map in `spots/pond`. Throws if it is refused.
Snapshot with_map(const Snapshot& content, const Result<TiledMap>& map, const MapImportOptions& options = {});

/// `code: message`, a line for each finding.
QString told(const Findings& findings);

template <class Success>
QString refusal_of(const Result<Success>& result) {
    if (result) {
        return "accepted";
    }
    return result.error().findings.empty() ? QString::fromStdString(result.error().message.text())
                                           : told(result.error().findings);
}

/// Has the real Tiled load a map and save it, in the format of the new name's extension.
bool resave_in_tiled(const QString& from, const QString& to, const QStringList& options = {});
Ran run_offscreen(const QString& program, const QStringList& arguments);

} // namespace creel::test

#define VERIFY_HAS(text, part)                                                                               \
    do {                                                                                                     \
        const QString& whole_text = (text);                                                                  \
        QVERIFY2(whole_text.contains(part), qPrintable(whole_text));                                         \
    } while (false)
