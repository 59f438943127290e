#pragma once

#include "app/cli/command.h"
#include "content/model/kinds/target.h"
#include "content/store/project_folder.h"
#include "runtime/core/angler.h"
#include "runtime/pipeline/load.h"

namespace creel::cli {

/// A kind by its folder's name, with or without the plural's s. An unknown one is wrong usage.
Result<const Kind*> kind_named(std::string_view key);

/// `PROJECT`, for a command that changes it unless `--dry-run` or `--check` is given.
Result<ProjectFolder> project_to_change(const Arguments& arguments);

/// `load_content`, for a command that does not list the findings itself.
Result<LoadedContent> content_to_read(const QString& path);

/// Names the nearest id if there is no such record.
Result<RecordPtr> record_named(const Snapshot& content, const Kind& kind, std::string_view id);

/// The same, refusing a record that has an error in itself or in anything that it uses.
Result<RecordPtr> playable_record(const Snapshot& content, const Kind& kind, std::string_view id);

/// By `--bait`, `--gear`, `--night`, `--hour`, `--season`, `--weather`, `--level` and `--cap`.
Result<Angler> angler_asked(const Snapshot& content, const Record& spot, const Arguments& arguments);
Result<BotSkill> bot_asked(const Arguments& arguments);
Result<int> whole_number(const Arguments& arguments, const std::string& option, int min, int max,
                         int otherwise);

template <class... Successes>
std::optional<Failure> first_failure(const Result<Successes>&... results) {
    std::optional<Failure> first;
    ((first = first || results ? first : results.error()), ...);
    return first;
}

/// What a pack would hold, if it has a career that can be played.
Result<Snapshot> career_to_play(const Snapshot& content);

/// Those that are no draft's.
Findings structural_errors(const Snapshot& content);

/// Exit status 1.
tl::unexpected<Failure> bad_input(Message message, Findings findings = {});

/// Exit status 2.
tl::unexpected<Failure> bad_usage(Message message);

/// The errors of files that could not be read at all.
Findings broken_files(std::span<const RecordPtr> records);

} // namespace creel::cli
