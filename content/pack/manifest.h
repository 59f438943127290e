#pragma once

#include "content/model/findings/failure.h"

#include <map>

namespace creel {

/// A pack's `manifest.json`.
struct Manifest {
    static constexpr std::string_view file = "manifest.json";

    int rules_version = 0;
    std::string name;
    std::string version;
    /// The SHA-256 of every other entry, by path.
    std::map<std::string, std::string> entries;

    /// The SHA-256 of the entries as `sha256sum` would list them, in path order.
    std::string hash() const;
    std::string text() const;
    /// The other entries are assets' files.
    std::size_t record_count() const;
    /// Refuses a newer format, and a content hash that does not match the entries.
    static Result<Manifest> read(std::string_view text, const std::string& pack);
};

} // namespace creel
