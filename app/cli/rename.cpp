#include "app/cli/lookup.h"
#include "app/cli/output.h"
#include "content/model/asset_uses.h"
#include "content/model/edit/recipes.h"
#include "content/store/asset_folder.h"
#include "content/store/disk.h"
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

/// The old file goes last, so that the records on disk never name a missing one.
Result<Answer> rename_asset(ProjectFolder project, const Arguments& arguments) {
    const auto content = project.content();
    const auto from = asset_path(arguments.text("OLD"));
    const auto asset = content.assets().find(from);
    const auto to = asset != content.assets().end()
                        ? new_asset_path(content, *asset->second, arguments.text("NEW"))
                        : tl::unexpected(Message(phrase("There is no asset %1."), {in_quotes(from)}));
    if (!to) {
        return bad_input(to.error());
    }
    const auto edit = redirect_asset(content, from, *to);
    const QDir folder(project.path());
    const auto remove = [&folder](const std::string& file) {
        return remove_file(folder.filePath(QString::fromStdString(file)));
    };
    Value::List files{*to};
    for (const auto& change : edit.changes) {
        files.emplace_back(change.after->key().file());
    }
    return copy_asset(folder, *asset->second, *to)
        .and_then([&] {
            return project.save(content.with(edit)).or_else([&](const Failure& /*failure*/) {
                std::ignore = remove(*to);
            });
        })
        .and_then([&] { return remove(from); })
        .map([&] {
            return Answer{.text = fmt::format("Renamed {} to {}, and updated {}.\n", printable(from),
                                              printable(*to), counted(edit.changes.size(), "record")),
                          .json = Value::Object{{"files", std::move(files)}}};
        });
}

Result<Answer> run_rename(const Arguments& arguments) {
    if (arguments.text("KIND") == Asset::folder) {
        return project_to_change(arguments).and_then(
            [&](ProjectFolder project) { return rename_asset(std::move(project), arguments); });
    }
    return kind_named(arguments.text("KIND")).and_then([&arguments](const Kind* kind) {
        return project_to_change(arguments).and_then(
            [&](ProjectFolder project) { return rename_in(project, *kind, arguments); });
    });
}

} // namespace

Command rename_command() {
    return {"rename",
            "Change a record's id or an asset's name, and every reference to it",
            {project_folder,
             {"KIND", "The record's folder, such as fish, or else assets"},
             {"OLD", "Its id, or the asset's file"},
             {"NEW", "Its new id or name"},
             {"--with-namesakes", "Also rename a boss's fish and bait, where they are named after it"}},
            run_rename};
}

} // namespace creel::cli
