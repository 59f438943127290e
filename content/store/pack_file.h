#pragma once

#include "content/pack/pack.h"
#include "content/store/output.h"

// A pack as a file. `content/pack` has it as bytes.

namespace creel {

struct PackFile {
    Manifest manifest;
    Output output;
};

/// What `write_pack` gives, as an output that may replace any earlier pack.
Result<PackFile> make_pack(const Snapshot& content, const QString& path);

Result<ByteSource> open_pack_file(const QString& path);

Result<Pack> read_pack(const QString& path);

} // namespace creel
