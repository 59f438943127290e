#include "app/cli/output.h"
#include "content/model/game_id.h"
#include "content/starter/templates.h"
#include "content/store/project_folder.h"

#include <fmt/core.h>

#include <algorithm>

namespace creel::cli {
namespace {

Result<Answer> run_new(const Arguments& arguments) {
    const auto key = arguments.has("--template") ? arguments.text("--template")
                     : arguments.has("--empty")  ? "empty"
                                                 : "starter";
    const auto start = std::ranges::find(project_templates(), key, &ProjectTemplate::key);
    if (start == project_templates().end()) {
        return bad_input(
            {phrase("There is no template %1. Choose starter, coast or empty."), {in_quotes(key)}});
    }
    if (arguments.has("--empty") && key != "empty") {
        return bad_input(phrase("Give --empty or --template, and not both."));
    }
    return ProjectFolder::create(arguments.path("DIR"), with_new_game_id(start->make()))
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
            "Make a project from a template",
            {{"DIR", "A new or empty folder"},
             {"--template", "starter (the default), coast or empty", "NAME"},
             {"--empty", "The same as --template empty"}},
            run_new};
}

} // namespace creel::cli
