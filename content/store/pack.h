#pragma once

#include "content/pack/manifest.h"
#include "content/store/output.h"

namespace creel {

struct Pack {
    Manifest manifest;
    Snapshot content;
};

struct PackFile {
    Manifest manifest;
    Output output;
};

/// Packs the content, less its drafts, unchecked: `export_pack` is the way to a pack that can be shipped.
Result<PackFile> make_pack(const Snapshot& content, int rules_version, const QString& path);

/// A record as a pack holds it: without comments, and without `$schema`, which names a place on the
/// designer's machine.
std::string shipped_text(const Record& record);

/// The hash that the content's pack would have.
std::string pack_hash(const Snapshot& content);

/// Checks hashes, paths, sizes and the format, but not the records' fields: `load_pack` does that too.
Result<Pack> read_pack(const QString& path);

} // namespace creel
