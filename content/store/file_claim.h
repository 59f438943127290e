#pragma once

#include "content/store/disk.h"

namespace creel {

/// Tells other windows that a file is in use, for as long as this object and its program live. The lock is on
/// a hidden folder beside the file, since each write replaces the file itself.
class FileClaim {
public:
    /// None if another has the claim. It makes the file's folder.
    static std::optional<FileClaim> take(const QString& file);

    FileClaim(FileClaim&& other) noexcept = default;
    FileClaim(const FileClaim&) = delete;
    FileClaim& operator=(const FileClaim&) = delete;
    FileClaim& operator=(FileClaim&&) = delete;
    ~FileClaim();

private:
    FileClaim(QString folder, Descriptor lock) : folder_(std::move(folder)), lock_(std::move(lock)) {}

    QString folder_;
    Descriptor lock_;
};

} // namespace creel
