#include "app/cli/lookup.h"
#include "app/cli/output.h"
#include "content/exchange/tiled/map_import.h"
#include "content/model/findings/nearest.h"
#include "content/store/project_folder.h"

#include <fmt/core.h>

namespace creel::cli {
namespace {

/// In case its id was mistyped.
std::string new_spot_notice(const Snapshot& content, const RecordKey& owner, bool is_dry_run) {
    Nearest nearest(owner.id);
    for (const auto& record : content.records(*owner.kind)) {
        nearest.consider(record->id());
    }
    return fmt::format(
        "There {} no spot {}, so {}.{}\n", is_dry_run ? "is" : "was", printable(in_quotes(owner.id)),
        is_dry_run ? "a new spot would be made" : "a new spot was made",
        nearest.word().empty() ? "" : " The nearest id is " + printable(in_quotes(nearest.word())) + '.');
}

Answer map_import_answer(const Snapshot& content, const RecordKey& owner, const TiledMap& map,
                         const MapImport& imported, bool is_dry_run) {
    return {.text = fmt::format("{} a {} × {} map into {}, with {}.{}\n",
                                is_dry_run ? "Would import" : "Imported", map.width, map.height,
                                printable(owner.text()), counted(imported.new_tiles.size(), "new tile"),
                                imported.edit.empty() ? " It is the same as before." : "") +
                    (imported.is_new_spot ? new_spot_notice(content, owner, is_dry_run) : ""),
            .json = Value::Object{{"record", owner.text()},
                                  {"new_spot", imported.is_new_spot},
                                  {"width", map.width},
                                  {"height", map.height},
                                  {"distinct_tiles", map.painted_tiles()},
                                  {"empty_cells", map.empty_cells()},
                                  {"new_tiles",
                                   Value::List(imported.new_tiles.begin(), imported.new_tiles.end())},
                                  {"changed", !imported.edit.empty()},
                                  {"findings", findings_json(imported.findings)}},
            .remarks = findings_text(imported.findings)};
}

Result<Answer> import_map_into(ProjectFolder& project, const TiledMap& map, const Arguments& arguments) {
    const auto content = project.content();
    const auto owner = current_map_owner_key(content, map_owner_key(arguments.text("SPOT")));
    const bool is_dry_run = arguments.has("--dry-run");
    return import_map(content, owner, map,
                      {.new_tiles = arguments.has("--new-tiles"), .empty_tile = arguments.text("--empty")})
        .and_then([&](const MapImport& imported) {
            return (is_dry_run || imported.edit.empty() ? Result<>()
                                                        : project.save(content.with(imported.edit)))
                .map([&] { return map_import_answer(content, owner, map, imported, is_dry_run); });
        });
}

Result<Answer> run_import_map(const Arguments& arguments) {
    return read_tiled_map(arguments.path("FILE")).and_then([&arguments](const TiledMap& map) {
        return project_to_change(arguments).and_then(
            [&](ProjectFolder project) { return import_map_into(project, map, arguments); });
    });
}

} // namespace

Command import_map_command() {
    return {"import-map",
            "Read a Tiled map into a spot, making the spot if need be",
            {project_folder,
             {"SPOT", "A spot's id, or bosses/ID for a boss's own map"},
             {"FILE", "A TMX or TMJ map"},
             {"--new-tiles", "Make a record for each tile that has none"},
             {"--empty", "The tile for empty cells", "TILE"},
             {"--dry-run", "Say what would change, and write nothing"}},
            run_import_map};
}

} // namespace creel::cli
