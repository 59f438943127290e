#include "app/cli/lookup.h"
#include "app/cli/output.h"
#include "content/model/edit/recipes.h"
#include "content/store/project_folder.h"

#include <fmt/core.h>

namespace creel::cli {
namespace {

Answer rename_answer(const Edit& edit) {
    Value::List files;
    for (const auto& change : edit.changes) {
        files.emplace_back(change.after->key().file());
    }
    const auto& renamed = edit.changes.front();
    return {.text =
                fmt::format("Renamed {} to {}, and updated {}.\n", printable(renamed.before->key().text()),
                            renamed.after->key().text(), counted(edit.changes.size() - 1, "other record")),
            .json = Value::Object{{"files", std::move(files)}}};
}

Result<Answer> rename_in(ProjectFolder& project, const Kind& kind, const Arguments& arguments) {
    const auto content = project.content();
    const auto record = record_named(content, kind, arguments.text("OLD"));
    if (!record) {
        return tl::unexpected(record.error());
    }
    const auto rename = arguments.has("--with-namesakes") ? rename_with_namesakes : rename_record;
    const auto edit = rename(content, (*record)->key(), arguments.text("NEW"));
    if (!edit) {
        return bad_input(edit.error());
    }
    return project.save(content.with(*edit)).map([&edit] { return rename_answer(*edit); });
}

Result<Answer> run_rename(const Arguments& arguments) {
    return kind_named(arguments.text("KIND")).and_then([&arguments](const Kind* kind) {
        return project_to_change(arguments).and_then(
            [&](ProjectFolder project) { return rename_in(project, *kind, arguments); });
    });
}

} // namespace

Command rename_command() {
    return {"rename",
            "Change a record's id, and every reference to it",
            {project_folder,
             {"KIND", "The record's folder, such as fish"},
             {"OLD", "Its id"},
             {"NEW", "Its new id"},
             {"--with-namesakes", "Also rename a boss's fish and bait, where they are named after it"}},
            run_rename};
}

} // namespace creel::cli
