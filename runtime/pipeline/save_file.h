#pragma once

#include "content/store/failure.h"
#include "runtime/core/career/career.h"

namespace creel {

/// A saved game on disk, with the one before it in `PATH.previous`.
class SaveFile {
public:
    struct Contents {
        /// The latest that can be read.
        std::optional<Career> career;
        bool is_previous = false;
        /// Why the latest cannot be read, if there is one and it cannot.
        std::optional<Message> fault;
    };

    explicit SaveFile(QString path) : path_(std::move(path)) {}

    const QString& path() const { return path_; }
    Contents load() const;
    /// After a failure or a crash, the latest or the previous save is whole. One that cannot be read is set
    /// aside first.
    Result<> store(const Career& career) const;
    /// Moves the latest and the previous save to names of their own, before a new game.
    Result<> set_aside() const;
    /// The name that the latest save would be set aside under: `PATH.kept-1`, or the next free number.
    QString kept_path() const;

private:
    QString previous_path() const { return path_ + ".previous"; }
    Result<> keep(const QString& file) const;

    QString path_;
};

} // namespace creel
