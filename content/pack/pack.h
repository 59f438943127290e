#pragma once

#include "content/pack/byte_source.h"
#include "content/pack/manifest.h"

// A pack as bytes. Here `path` is only named in a failure.

namespace creel {

struct Pack {
    Manifest manifest;
    Snapshot content;
};

struct PackBytes {
    Manifest manifest;
    std::string bytes;
};

/// Packs the content, less its drafts, unchecked: `export_pack` is the way to a pack that can be shipped.
Result<PackBytes> write_pack(const Snapshot& content, const std::string& path);

/// A record as a pack holds it: without comments and its note, and without `$schema`, which names a place on
/// the designer's machine.
std::string shipped_text(const Record& record);

/// The hash that the content's pack would have.
std::string pack_hash(const Snapshot& content);

/// Whether it has the manifest of any project, even of a later format.
bool is_pack(const ByteSource& bytes);

/// Checks hashes, paths, sizes and the format, but not the records' fields: `load_pack` does that too.
Result<Pack> read_pack(const ByteSource& bytes, const std::string& path);

/// A pack as a player takes it: whole, for rules up to the core's `rules_version`, and free of structural
/// errors.
Result<Pack> load_pack(const ByteSource& bytes, int rules_version, const std::string& path);

} // namespace creel
