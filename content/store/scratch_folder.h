#pragma once

#include "content/store/disk.h"

namespace creel {

/// A hidden folder, `.creel-*.part`, that goes with this object. It is locked meanwhile, which tells it from
/// one that a killed program left.
class ScratchFolder {
public:
    /// It first removes from `parent` those that no running program holds.
    static Result<ScratchFolder> make_in(const QString& parent);

    ScratchFolder(ScratchFolder&& other) noexcept = default;
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ScratchFolder& operator=(ScratchFolder&&) = delete;
    ~ScratchFolder();

    const QString& path() const { return path_; }

private:
    ScratchFolder(QString path, Descriptor lock) : path_(std::move(path)), lock_(std::move(lock)) {}

    QString path_;
    Descriptor lock_;
};

} // namespace creel
