#pragma once

#include "content/model/findings/failure.h"
#include "content/model/support/progress.h"

#include <QDir>

namespace creel {

struct FileWrite {
    /// If it is a symbolic link, the link stays and its target is written.
    QString path;
    /// None removes the file.
    std::optional<std::string_view> bytes;
    /// The file whose mode and owner it gets, if that is not the one that it replaces.
    QString like;
    bool is_program = false;
};

/// The folder where new files wait, and where those that they replace are kept until all are in place.
struct Staging {
    QDir folder;

    QString new_file(std::size_t position) const { return folder.filePath(QString::number(position)); }
    QString old_file(std::size_t position) const { return new_file(position) + ".old"; }
};

/// The one way to write files: all of them or, after a failure, none. It stages each, calls `commit`, and
/// moves them into place in order. It can be cancelled until then. A read-only file is refused.
///
/// The staging folder is empty, and the caller removes it. `could_not_undo` is set if the disk also refused
/// to put back what was there.
Result<> write_files(const Staging& staging, std::span<const FileWrite> files,
                     const std::function<Result<>()>& commit = {}, const Progress& progress = {},
                     bool* could_not_undo = nullptr);

} // namespace creel
