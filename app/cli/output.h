#pragma once

#include "app/cli/command.h"
#include "content/model/support/progress.h"
#include "runtime/analysis/mindless/mindless.h"

namespace creel::cli {

/// Prints an answer or a failure, and gives the exit status.
Status print(const Result<Answer>& result, bool as_json);

/// A line each, as a compiler writes them: `fish/bass.json:3: error: … [bad-value]`.
/// Says on standard error what became of a save that was cut short, if there was one among these.
void tell_of_unfinished_save(const Findings& strays);

std::string findings_text(const Findings& findings);
Value findings_json(const Findings& findings);
Value mindless_json(const Mindless& mindless);

/// Users' text with its control characters made visible, so that it cannot steer a terminal or forge a line.
std::string printable(std::string_view text);

/// Says how far long work has come, each second.
Progress progress_on_stderr();

/// `1 error`, `2 errors`.
std::string counted(std::size_t count, std::string_view noun);

} // namespace creel::cli
