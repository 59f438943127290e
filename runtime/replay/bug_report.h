#pragma once

#include "content/model/findings/failure.h"
#include "content/model/snapshot.h"
#include "runtime/core/run.h"

namespace creel {

inline constexpr auto bug_report_suffix = ".creelbug";
/// The first key of a bug report.
inline constexpr std::string_view bug_report_key = "bug_report";

/// Where a bug report was made. An early one says none of this.
struct ReportOrigin {
    std::string platform;
    /// A PNG file's bytes.
    std::string screenshot;
    /// Of Creel. A report that is written has this build's.
    std::string version;
};

/// A playtest in a file of its own.
struct ReplayFile {
    RecordPtr playtest;
    /// As it was played. Only a bug report has it.
    std::optional<Snapshot> content;
    ReportOrigin origin;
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

/// One file's text with the run, the note and those contents.
Result<std::string> bug_report_text(const Snapshot& content, const Run& run, const std::string& note,
                                    const ReportOrigin& origin = {});

/// Reads a bug report, or a playtest's record. The faults of the playtest itself show when it is replayed.
/// `path` gives the playtest its id, and is named in a failure.
Result<ReplayFile> read_replay_file(std::string_view text, const std::string& path);

/// The refusal of a file that is past `limits::save_bytes`.
tl::unexpected<Failure> replay_too_large(const std::string& path);

} // namespace creel
