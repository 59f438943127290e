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

/// What a bug report hands over, besides the run and the note.
struct ReportContents {
    /// All but playtests, and files that cannot be read.
    std::vector<RecordPtr> records;
    /// Those that the run shows.
    std::vector<AssetPtr> models;
    /// Models that it shows, but that would take the file past its limit.
    std::vector<AssetPtr> too_large;
};

ReportContents report_contents(const Snapshot& content, const Run& run);

/// One file with the run, the note and those contents.
Result<> write_bug_report(const Snapshot& content, const Run& run, const std::string& note,
                          const QString& path, Force force = Force::no);

/// Reads a bug report, or a playtest's record. The faults of the playtest itself show when it is replayed.
Result<ReplayFile> read_replay_file(const QString& path);

} // namespace creel
