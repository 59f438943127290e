#include "content/store/output.h"

#include "content/store/scratch_folder.h"
#include "content/store/write_files.h"

#include <cerrno>

namespace creel {
namespace {

Result<> write_beside(std::span<const FileWrite> files) {
    return ScratchFolder::make_in(QFileInfo(link_target(files.front().path)).path())
        .and_then([&](const ScratchFolder& scratch) { return write_files({scratch.path()}, files); });
}

/// Adds each folder that it makes to `made`, the outermost first.
Result<> make_folders_for(const QString& file, QStringList& made) {
    const auto folder = QFileInfo(file).absolutePath();
    if (QFileInfo::exists(folder)) {
        return {};
    }
    return make_folders_for(folder, made).and_then([&] { return make_folder(folder); }).map([&] {
        made += folder;
    });
}

} // namespace

Result<> write_outputs(std::span<const Output> outputs, Force force) {
    std::vector<FileWrite> files;
    for (const auto& [path, bytes, is_earlier, is_program] : outputs) {
        if (path.isEmpty()) {
            return io_failure(phrase("Cannot write %1: %2."), "\"\"", ENOENT);
        }
        if (auto writable = check_writable(path); !writable) {
            return writable;
        }
        if (force == Force::no && QFileInfo(path).size() > 0 && !(is_earlier && is_earlier(path))) {
            return occupied(path);
        }
        files.push_back({.path = path, .bytes = bytes, .is_program = is_program});
    }
    QStringList made;
    Result<> written;
    for (const auto& file : files) {
        written = written.and_then([&] { return make_folders_for(file.path, made); });
    }
    if (written && !files.empty()) {
        written = write_beside(files);
    }
    while (!written && !made.isEmpty()) {
        QDir().rmdir(made.takeLast());
    }
    return written;
}

Result<> write_output(const Output& output, Force force) {
    return write_outputs({&output, 1}, force);
}

std::function<bool(const QString& path)> begins_with_mark(std::string mark) {
    return [mark = std::move(mark)](const QString& path) {
        constexpr qint64 start_bytes = 1024;
        QFile file(path);
        // Git may have changed the line ends.
        return file.open(QIODevice::ReadOnly | QIODevice::Text) &&
               file.read(start_bytes).contains(QByteArrayView(mark));
    };
}

tl::unexpected<Failure> occupied(const QString& path) {
    return tl::unexpected(
        Failure{.cause = Failure::Cause::occupied,
                .message = {phrase("%1 is in the way, and is not from an earlier export of the same thing."),
                            {path.toStdString()}}});
}

Result<> replace_file(const QString& path, std::string_view bytes) {
    const FileWrite file{path, bytes};
    return write_beside({&file, 1});
}

} // namespace creel
