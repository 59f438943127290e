#include "app/cli/lookup.h"
#include "app/cli/output.h"
#include "content/exchange/tiled/map_export.h"
#include "content/exchange/tiled/map_import.h"

#include <fmt/core.h>

namespace creel::cli {
namespace {

Answer map_export_answer(const std::vector<QString>& paths) {
    Answer answer;
    Value::List files;
    for (const auto& path : paths) {
        answer.text += fmt::format("Wrote {}\n", printable(path.toStdString()));
        files.emplace_back(path.toStdString());
    }
    answer.json["files"] = std::move(files);
    return answer;
}

Result<Answer> run_export_map(const Arguments& arguments) {
    const auto owner = map_owner_key(arguments.text("SPOT"));
    return content_to_read(arguments.path("PROJECT")).and_then([&](const LoadedContent& loaded) {
        return record_named(loaded.content, *owner.kind, owner.id)
            .and_then([&](const RecordPtr&) {
                return export_map(loaded.content, owner, arguments.path("--output"), force_asked(arguments));
            })
            .map(map_export_answer);
    });
}

} // namespace

Command export_map_command() {
    return {"export-map",
            "Write a spot's map, and a tileset, for Tiled",
            {project_or_pack,
             {"SPOT", "A spot's id, or bosses/ID for a boss's map"},
             {"-o,--output", "The map to write, ending in .tmx or .tmj", "FILE", true},
             force_flag},
            run_export_map};
}

} // namespace creel::cli
