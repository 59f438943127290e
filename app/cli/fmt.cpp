#include "app/cli/lookup.h"
#include "app/cli/output.h"
#include "content/store/project_folder.h"

#include <fmt/core.h>

namespace creel::cli {
namespace {

Result<Answer> run_fmt(const Arguments& arguments) {
    auto project = project_to_change(arguments);
    if (!project) {
        return tl::unexpected(project.error());
    }
    if (auto broken = broken_files(project->content().all_records()); !broken.empty()) {
        return bad_input(phrase("Nothing was rewritten. Mend the files that cannot be read first."),
                         std::move(broken));
    }
    const bool only_checks = arguments.has("--check");
    const auto untidy = project->untidy_records();
    Answer answer{.status = only_checks && !untidy.empty() ? Status::content_fault : Status::success};
    Value::List files;
    for (const auto& record : untidy) {
        files.emplace_back(record->key().file());
        answer.text += printable(record->key().file()) + "\n";
    }
    answer.text += untidy.empty() ? "Every file is canonical.\n"
                                  : fmt::format("{} {}.\n", counted(untidy.size(), "file"),
                                                only_checks ? "would be rewritten" : "rewritten");
    answer.json = Value::Object{{"files", std::move(files)}, {"findings", findings_json(project->strays())}};
    return (only_checks ? Result<>() : project->tidy()).map([&answer] { return answer; });
}

} // namespace

Command fmt_command() {
    return {"fmt",
            "Rewrite a project's files in canonical form",
            {project_folder, {"--check", "Write nothing, and fail if a file would change"}},
            run_fmt};
}

} // namespace creel::cli
