#pragma once

#include "content/model/snapshot.h"
#include "content/store/failure.h"
#include "runtime/core/run.h"

namespace creel {

inline constexpr auto bug_report_suffix = ".creelbug";

/// A playtest in a file of its own.
struct ReplayFile {
    RecordPtr playtest;
    /// As it was played. Only a bug report has it.
    std::optional<Snapshot> content;
};

/// One file with the run, the note and the content.
Result<> write_bug_report(const Snapshot& content, const Run& run, const std::string& note,
                          const QString& path);

/// Reads a bug report, or a playtest's record. The faults of the playtest itself show when it is replayed.
Result<ReplayFile> read_replay_file(const QString& path);

} // namespace creel
