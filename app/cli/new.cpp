#include "app/cli/output.h"
#include "content/model/game_id.h"
#include "content/starter/starter.h"
#include "content/store/project_folder.h"

#include <fmt/core.h>

namespace creel::cli {
namespace {

Result<Answer> run_new(const Arguments& arguments) {
    return ProjectFolder::create(arguments.path("DIR"),
                                 with_new_game_id(arguments.has("--empty") ? Snapshot() : starter_project()))
        .map([&arguments](const ProjectFolder& project) {
            const auto records = project.content().all_records().size();
            return Answer{.text = fmt::format("Made {} with {}.\n", printable(arguments.text("DIR")),
                                              counted(records, "record")),
                          .json =
                              Value::Object{{"project", project.path().toStdString()}, {"records", records}}};
        });
}

} // namespace

Command new_command() {
    return {"new",
            "Make a project from the starter, or an empty one",
            {{"DIR", "A new or empty folder"}, {"--empty", "Start with no records"}},
            run_new};
}

} // namespace creel::cli
