#pragma once

#include "content/model/failure.h"

#include <QString>

#include <map>

struct zip;

namespace creel {

/// Contents by path.
using Entries = std::map<std::string, std::string>;

/// A zip whose bytes depend on the entries alone: sorted, stored, and with a fixed time and mode.
Result<std::string> make_zip(const Entries& entries);

class ZipReader {
public:
    struct Entry {
        std::string path;
        /// As the archive claims; `read` holds it to that.
        std::uint64_t size = 0;
        std::uint64_t position = 0;
    };

    static Result<ZipReader> open(const QString& path);

    /// Without folders.
    const std::vector<Entry>& entries() const { return entries_; }
    tl::expected<std::string, Message> read(const Entry& entry) const;

private:
    std::shared_ptr<zip> archive_;
    std::vector<Entry> entries_;
};

} // namespace creel
