#include "tests/content/exchange/tiled/maps.h"

#include "content/model/values/grid.h"

#include <cerrno>

namespace creel::test {

Files three_tiles(const Files& changes) {
    auto files = changes;
    files.insert({{"project.json", R"({"format": 1})"},
                  {"tiles/water.json", R"({"drain": 2})"},
                  {"tiles/rock.json", R"({"passable": false})"},
                  {"tiles/weeds.json", R"({"name": "Épais weeds"})"}});
    return files;
}

QString map_fixture(const QString& name) {
    return CREEL_SOURCE_DIR "/tests/content/exchange/tiled/maps/" + name;
}

Result<TiledMap> map_from(const std::string& map, Files others) {
    others["maps/map"] = map;
    return read_tiled_map("maps/map", [&others](const QString& path) -> Result<std::string> {
        const auto file = others.find(path.toStdString());
        return file != others.end() ? Result<std::string>(file->second)
                                    : io_failure(phrase("Cannot read %1: %2"), path.toStdString(), ENOENT);
    });
}

std::string tmx(int width, int height, const std::string& rest, const std::string& attributes) {
    return "<map width='" + std::to_string(width) + "' height='" + std::to_string(height) +
           "' tilewidth='16' tileheight='16' " + attributes + ">\n" + rest + "</map>\n";
}

std::string csv_layer(const std::string& cells, const std::string& attributes) {
    return "<layer name='Ground' " + attributes + "><data encoding='csv'>" + cells + "</data></layer>\n";
}

std::string plain_tileset() {
    return "<tileset firstgid='1' name='plain'><tile id='0' type='water'/><tile id='1' class='rock'/></tileset>\n";
}

std::string marker_layer(const std::vector<std::pair<std::string, Cell>>& markers) {
    std::string text = "<objectgroup>\n";
    for (const auto& [name, cell] : markers) {
        text += "<object name='" + name + "' x='" + std::to_string(cell.x * 16) + "' y='" +
                std::to_string(cell.y * 16) + "'/>\n";
    }
    return text + "</objectgroup>\n";
}

QString tiles_in(const Snapshot& content, const std::string& owner) {
    const Grid grid(*own_map(*content.find(map_owner_key(owner))));
    std::string text;
    for (std::size_t index = 0; index < grid.symbols().size(); ++index) {
        const auto cell = grid.cell_at(index);
        text.append(index == 0 ? "" : cell.x == 0 ? " / " : " ").append(grid.tile(cell));
    }
    return QString::fromStdString(text);
}

QString markers_in(const Snapshot& content, const std::string& owner) {
    const auto& map = *own_map(*content.find(map_owner_key(owner)));
    std::vector cells{map.angler, map.centre, map.start};
    cells.insert(cells.end(), map.block_points.begin(), map.block_points.end());
    QStringList words;
    for (const auto cell : cells) {
        words.push_back(QStringLiteral("%1,%2").arg(cell.x).arg(cell.y));
    }
    return words.join(' ');
}

Snapshot with_map(const Snapshot& content, const Result<TiledMap>& map, const MapImportOptions& options) {
    const auto imported = map.and_then(
        [&](const TiledMap& read) { return import_map(content, map_owner_key("pond"), read, options); });
    if (!imported) {
        throw std::runtime_error(refusal_of(imported).toStdString());
    }
    return content.with(imported->edit);
}

QString told(const Findings& findings) {
    QStringList lines;
    for (const auto& finding : findings) {
        lines.push_back(QString::fromStdString(std::string(finding.code) + ": " + finding.message.text()));
    }
    return lines.join('\n');
}

Ran run_offscreen(const QString& program, const QStringList& arguments) {
    const QTemporaryDir home;
    return run_program(program, arguments,
                       {"QT_QPA_PLATFORM=offscreen", "XDG_CONFIG_HOME=" + home.path(),
                        "XDG_DATA_HOME=" + home.path(), "XDG_RUNTIME_DIR=" + home.path()});
}

bool resave_in_tiled(const QString& from, const QString& to, const QStringList& options) {
    return run_offscreen(
               "tiled", options + QStringList{"--export-map", to.endsWith(".tmx") ? "tmx" : "json", from, to})
               .status == 0;
}

} // namespace creel::test
