#include "content/check/structure.h"
#include "content/exchange/tiled/map_export.h"
#include "content/exchange/tiled/map_import.h"
#include "content/model/kinds/spot.h"
#include "tests/fuzz/readers.h"
#include "tests/support/fixtures.h"

#include <QDir>

#include <cerrno>

namespace creel::fuzz {
namespace {

/// An input is a map. Each file that it names follows it, after a line of this and the file's name.
constexpr std::string_view file_break = "\n\f";

std::string bundle(const std::vector<MapFile>& files) {
    auto text = files.front().bytes;
    for (const auto& file : std::span(files).subspan(1)) {
        text += file.path.endsWith(".png")
                    ? ""
                    : std::string(file_break) + file.path.toStdString() + '\n' + file.bytes;
    }
    return text;
}

Result<TiledMap> read_bundle(std::string_view input) {
    return read_tiled_map("map", [input](const QString& path) -> Result<std::string> {
        const auto heading = path == u"map" ? "" : std::string(file_break) + path.toStdString() + '\n';
        const auto at = input.find(heading);
        if (at == std::string_view::npos) {
            return io_failure(phrase("Cannot read %1: %2"), path.toStdString(), ENOENT);
        }
        const auto rest = input.substr(at + heading.size());
        return std::string(rest.substr(0, rest.find(file_break)));
    });
}

Seeds map_seeds() {
    Seeds seeds;
    for (const auto* name : {"map.tmx", "map.tmj"}) {
        seeds.push_back(bundle(map_files(starter(), map_owner_key("willow_weir"), name).value()));
    }
    const QDir folder(CREEL_SOURCE_DIR "/tests/content/exchange/tiled/maps");
    for (const auto& name : folder.entryList({"*.tmx", "*.tmj"})) {
        std::vector<MapFile> files{{name, test::read_text(folder.filePath(name))}};
        for (const auto& part : QDir(folder.filePath("parts")).entryList(QDir::Files)) {
            if (files.front().bytes.find(part.toStdString()) != std::string::npos) {
                files.push_back({"parts/" + part, test::read_text(folder.filePath("parts/" + part))});
            }
        }
        seeds.push_back(bundle(files));
    }
    return seeds;
}

void run_map(std::string_view input) {
    const auto map = read_bundle(input);
    const auto spot = map_owner_key("pond");
    const MapImportOptions options{.new_tiles = true, .empty_tile = "water"};
    const auto imported =
        map.and_then([&](const TiledMap& read) { return import_map({}, spot, read, options); });
    if (!imported) {
        require(any_blocks(imported.error().findings), "a refused map has an error");
        return;
    }
    const auto content = Snapshot().with(imported->edit);
    for (const auto& record : content.all_records()) {
        require(same_content(Record::read(record->key(), record->text()), record),
                "what is imported can be saved");
    }
    for (const auto& error : errors_in_use(content, content.find(spot))) {
        require(std::ranges::count(imported->findings, error.cell, &Finding::cell) > 0 && error.cell,
                "the import warns of each error that it leaves");
    }
    const auto again = import_map(content, spot, *map, options);
    require(again && again->edit.empty(), "a second import changes nothing");
    const auto back =
        map_files(content, spot, input.size() % 2 == 0 ? "map.tmx" : "map.tmj")
            .and_then([](const std::vector<MapFile>& files) { return read_bundle(bundle(files)); })
            .and_then([&](const TiledMap& read) { return import_map(content, spot, read); });
    require(back && back->edit.empty(), "an exported map imports as it was");
}

} // namespace

Reader maps_reader() {
    return {"maps", map_seeds, run_map};
}

} // namespace creel::fuzz
