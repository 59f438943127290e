#include "app/cli/lookup.h"
#include "app/cli/output.h"
#include "content/exchange/records/merge_file.h"
#include "content/model/limits.h"
#include "content/store/disk.h"

#include <QDir>

#include <fmt/core.h>

namespace creel::cli {
namespace {

/// Git gives the path from the top of the repository, where the project need not be.
std::optional<RecordKey> key_at_the_end_of(const QString& path) {
    const auto parts = QDir::fromNativeSeparators(path).split('/');
    const auto in_folder =
        key_for_file(parts.last(std::min<qsizetype>(2, parts.size())).join('/').toStdString());
    return in_folder ? in_folder : key_for_file(parts.back().toStdString());
}

Result<Answer> run_merge(const Arguments& arguments) {
    const auto path = arguments.text("PATH");
    const auto key = key_at_the_end_of(arguments.path("PATH"));
    if (!key) {
        return bad_usage(
            {phrase("%1 is no record's file, such as fish/pike.json or project.json."), {in_quotes(path)}});
    }
    std::vector<std::string> texts;
    for (const auto* version : {"BASE", "OURS", "THEIRS"}) {
        auto text = read_file(arguments.path(version), limits::save_bytes);
        if (!text) {
            return io_failure(phrase("Cannot read %1: %2."), arguments.text(version), text.error().number);
        }
        texts.push_back(std::move(*text));
    }
    const auto merged = merge_file(*key, texts[0], texts[1], texts[2]);
    Answer answer{.status = merged.conflicts.empty() ? Status::success : Status::content_fault};
    Value::List conflicts;
    for (const auto& field : merged.conflicts) {
        conflicts.emplace_back(field.text());
        answer.remarks += fmt::format(
            "{}: {}. The file has both sides, between git's markers.\n", printable(path),
            field.empty() ? "one side cannot be read" : "both sides changed " + printable(field.text()));
    }
    answer.json["conflicts"] = std::move(conflicts);
    return replace_file(arguments.path("OURS"), merged.text).map([&answer] { return answer; });
}

} // namespace

Command merge_command() {
    return {"merge",
            "Join two versions of a record's file, as a merge driver for git",
            {{"BASE", "The version that both began with (git's %O)"},
             {"OURS", "Our version, which the result replaces (%A)"},
             {"THEIRS", "Their version (%B)"},
             {"PATH", "The file's path in the repository, which tells its kind (%P)"}},
            run_merge};
}

} // namespace creel::cli
