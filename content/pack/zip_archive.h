#pragma once

#include "content/model/findings/failure.h"
#include "content/pack/byte_source.h"

#include <map>

// Debian has no zip library that builds as WebAssembly.

namespace creel {

/// Contents by path.
using Entries = std::map<std::string, std::string>;

/// A zip whose bytes depend on the entries alone: sorted, stored, and with a fixed time and mode.
Result<std::string> make_zip(const Entries& entries);

/// Reads entries that are stored or deflated. Whatever contradicts itself is refused.
class ZipReader {
public:
    struct Entry {
        std::string path;
        /// As the archive claims; `read` holds it to that.
        std::uint64_t size = 0;
        /// Where its bytes begin in the archive, and how many they are there.
        std::uint64_t position = 0;
        std::uint64_t packed_size = 0;
        std::uint32_t crc = 0;
        std::uint16_t method = 0;
        bool is_encrypted = false;
    };

    /// `name` is only named in a failure.
    static Result<ZipReader> open(ByteSource source, const std::string& name);

    /// Without folders.
    const std::vector<Entry>& entries() const { return entries_; }
    /// It takes as much memory as the entry's size claims, so check that first.
    tl::expected<std::string, Message> read(const Entry& entry) const;

private:
    ByteSource source_;
    std::vector<Entry> entries_;
};

} // namespace creel
