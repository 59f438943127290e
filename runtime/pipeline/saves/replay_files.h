#pragma once

#include "runtime/replay/bug_report.h"
#include "runtime/replay/walkthrough_text.h"

#include <QString>

namespace creel {

// Bug reports, playtests and walkthroughs as files. `runtime/replay` has them as text.

Result<> write_bug_report(const Snapshot& content, const Run& run, const std::string& note,
                          const QString& path, Force force = Force::no, const ReportOrigin& origin = {});
Result<ReplayFile> read_replay_file(const QString& path);

/// `hash` is the content's.
Result<> write_walkthroughs(std::span<const Walkthrough> walkthroughs, const Snapshot& content,
                            const QString& path, Force force);
/// None if the file holds something else.
std::optional<Result<WalkthroughReplay>> replay_walkthroughs(const Snapshot& content, const QString& path);

} // namespace creel
