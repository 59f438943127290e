#pragma once

#include "content/model/support/progress.h"
#include "content/store/pack_file.h"

namespace creel {

class Prover;

struct ExportOptions {
    /// Warnings refuse the export too.
    bool strict = false;
    /// For the pack only: the project keeps its own.
    std::optional<std::string> version;
    /// What opening the project found outside its records.
    Findings strays;
    /// One that may know the bosses' answers already.
    Prover* prover = nullptr;
    Force force = Force::no;
};

struct Exported {
    Manifest manifest;
    /// Those that did not stand in the way.
    Findings findings;
};

/// Content that has passed every check, as it is to be shipped.
struct Checked {
    Snapshot content;
    Findings findings;
};

/// The first step of every export.
Result<Checked> check_for_export(const Snapshot& content, const ExportOptions& options,
                                 const Progress& progress);

/// The files that go out with a pack.
using ExtraFiles = std::function<std::vector<Output>(const Manifest&)>;

/// The one path to a pack: runs every check, then writes. After any failure an earlier pack is still whole.
Result<Exported> export_pack(const Snapshot& content, const QString& path, const ExportOptions& options = {},
                             const Progress& progress = {}, const ExtraFiles& companions = {});

} // namespace creel
