#include "runtime/pipeline/write_together.h"

#include "content/store/disk.h"

#include <QTemporaryDir>

#include <unistd.h>

#include <cerrno>

namespace creel {
namespace {

tl::unexpected<Failure> unwritable(const QString& path, int error_number) {
    return io_failure(phrase("Cannot write %1: %2."), path, error_number);
}

QString nearest_existing(QString path) {
    while (!QFileInfo::exists(path)) {
        path = QFileInfo(path).path();
    }
    return path;
}

/// By a second link where the file system has those, so that the file is never missing from its place.
Result<> keep_earlier(const QString& file, const QString& kept) {
    if (QFileInfo(file).isDir()) {
        return unwritable(file, EISDIR);
    }
    const bool is_done =
        ::link(QFile::encodeName(file).constData(), QFile::encodeName(kept).constData()) == 0 ||
        errno == ENOENT;
    return is_done ? Result<>() : move_file(file, kept);
}

Result<> move_each(const QDir& staged, const QDir& folder, const QDir& earlier) {
    Result<> moved;
    QStringList placed;
    for (const auto& name : staged.entryList(QDir::Files)) {
        moved = moved.and_then([&] { return keep_earlier(folder.filePath(name), earlier.filePath(name)); })
                    .and_then([&] { return move_file(staged.filePath(name), folder.filePath(name)); })
                    .map([&] { placed += name; });
    }
    moved = moved.and_then([&] { return sync_folder(folder.path()); });
    if (!moved) {
        for (const auto& name : placed) {
            if (!earlier.exists(name)) {
                std::ignore = remove_file(folder.filePath(name));
            }
        }
        for (const auto& name : earlier.entryList(QDir::Files)) {
            std::ignore = move_file(earlier.filePath(name), folder.filePath(name));
        }
    }
    return moved;
}

} // namespace

Result<> write_together(const QString& folder, const std::function<Result<>(const QDir& staged)>& write) {
    if (folder.isEmpty()) {
        return unwritable("\"\"", ENOENT);
    }
    const auto path = QDir::cleanPath(QDir(folder).absolutePath());
    // On the same file system, and without making a folder that a failure would leave behind.
    const auto base = nearest_existing(path);
    const QTemporaryDir scratch(base + "/.creel-XXXXXX");
    if (!scratch.isValid()) {
        return unwritable(path, QFileInfo(base).isDir() ? errno : ENOTDIR);
    }
    const QDir staged(scratch.filePath("new"));
    const QDir earlier(scratch.filePath("old"));
    const auto written = make_folder(staged.path()).and_then([&] { return write(staged); });
    if (base == path) {
        return written.and_then([&] { return make_folder(earlier.path()); }).and_then([&] {
            return move_each(staged, QDir(path), earlier);
        });
    }
    return written.and_then([&] { return make_folder(QFileInfo(path).path()); }).and_then([&] {
        return move_file(staged.path(), path);
    });
}

} // namespace creel
