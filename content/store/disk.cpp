#include "content/store/disk.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QRandomGenerator>
#include <QThread>

#include <dirent.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <memory>

// System calls, since QSaveFile ignores a failed last flush and Qt cannot sync a folder.

namespace creel {
namespace {

constexpr Phrase cannot_write = phrase("Cannot write %1: %2.");
constexpr std::chrono::seconds lock_patience{10};

Descriptor open_path(const QString& path, int flags) {
    return Descriptor(::open(QFile::encodeName(path).constData(), flags | O_CLOEXEC, 0666));
}

/// 0, or the `errno` of the step that failed.
int write_whole(const QString& path, std::string_view bytes, Syncing syncing) {
    const auto file = open_path(path, O_WRONLY | O_CREAT | O_EXCL);
    while (file.is_open() && !bytes.empty()) {
        const auto written = ::write(file.number(), bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) {
            return errno;
        }
        bytes.remove_prefix(static_cast<std::size_t>(std::max<ssize_t>(written, 0)));
    }
    return file.is_open() && (syncing == Syncing::later || ::fsync(file.number()) == 0) ? 0 : errno;
}

/// A file system without locks gives another error, and is used unlocked.
bool take_lock(const Descriptor& folder, LockMode mode) {
    return ::flock(folder.number(), (mode == LockMode::shared ? LOCK_SH : LOCK_EX) | LOCK_NB) == 0 ||
           errno != EWOULDBLOCK;
}

} // namespace

Descriptor::~Descriptor() {
    if (is_open()) {
        ::close(number_);
    }
}

tl::expected<std::string, ReadError> read_file(const QString& path, std::size_t limit) {
    // Without O_NONBLOCK, opening a named pipe would wait for ever.
    const auto file = open_path(path, O_RDONLY | O_NONBLOCK);
    struct stat status{};
    if (!file.is_open() || ::fstat(file.number(), &status) != 0) {
        return tl::unexpected(ReadError{errno});
    }
    if (!S_ISREG(status.st_mode)) {
        return tl::unexpected(ReadError{S_ISDIR(status.st_mode) ? EISDIR : EINVAL});
    }
    if (std::cmp_greater(status.st_size, limit)) {
        return tl::unexpected(ReadError{EFBIG});
    }
    std::string bytes(static_cast<std::size_t>(status.st_size), '\0');
    for (std::size_t filled = 0; filled < bytes.size();) {
        const auto got = ::read(file.number(), &bytes[filled], bytes.size() - filled);
        if (got < 0 && errno != EINTR) {
            return tl::unexpected(ReadError{errno});
        }
        if (got == 0) {
            bytes.resize(filled);
        }
        filled += static_cast<std::size_t>(std::max<ssize_t>(got, 0));
    }
    return bytes;
}

// QDirIterator takes five times as long.
tl::expected<std::vector<std::string>, ReadError> list_folder(const QString& path) {
    const std::unique_ptr<DIR, int (*)(DIR*)> folder(::opendir(QFile::encodeName(path).constData()),
                                                     ::closedir);
    if (!folder) {
        return tl::unexpected(ReadError{errno});
    }
    std::vector<std::string> names;
    for (;;) {
        errno = 0;
        const auto* entry =
            ::readdir(folder.get()); // NOLINT(concurrency-mt-unsafe): the stream is not shared.
        if (entry == nullptr) {
            return errno == 0 ? tl::expected<std::vector<std::string>, ReadError>(std::move(names))
                              : tl::unexpected(ReadError{errno});
        }
        if (const auto* name = std::data(entry->d_name); *name != '.') {
            names.push_back(QFile::decodeName(name).toStdString());
        }
    }
}

Result<> write_new_file(const QString& path, std::string_view bytes, Syncing syncing) {
    if (const int error = write_whole(path, bytes, syncing); error != 0) {
        return io_failure(cannot_write, path, error);
    }
    return {};
}

Result<> sync_files_in(const QString& folder) {
    // This writes them all in one go. It is no promise on every file system, so each is still synced.
    if (const auto any = open_path(folder, O_RDONLY | O_DIRECTORY);
        ::syncfs(any.number()) != 0 && errno != ENOSYS) {
        return io_failure(cannot_write, folder, errno);
    }
    const auto names = list_folder(folder);
    if (!names) {
        return io_failure(cannot_write, folder, names.error().number);
    }
    for (const auto& name : *names) {
        const QString path = folder + '/' + QString::fromStdString(name);
        if (const auto file = open_path(path, O_RDONLY); !file.is_open() || ::fsync(file.number()) != 0) {
            return io_failure(cannot_write, path, errno);
        }
    }
    return {};
}

Result<> move_file(const QString& from, const QString& to) {
    if (::rename(QFile::encodeName(from).constData(), QFile::encodeName(to).constData()) != 0) {
        return io_failure(cannot_write, to, errno);
    }
    return {};
}

Result<> remove_file(const QString& path) {
    if (::unlink(QFile::encodeName(path).constData()) != 0 && errno != ENOENT) {
        return io_failure(phrase("Cannot remove %1: %2."), path, errno);
    }
    return {};
}

Result<> make_folder(const QString& path) {
    if (!QDir().mkpath(path) || ::access(QFile::encodeName(path).constData(), W_OK) != 0) {
        return io_failure(cannot_write, path, errno);
    }
    return {};
}

Result<> sync_folder(const QString& path) {
    const auto folder = open_path(path, O_RDONLY | O_DIRECTORY);
    // Some file systems cannot sync a folder, and say EINVAL.
    if (!folder.is_open() || (::fsync(folder.number()) != 0 && errno != EINVAL)) {
        return io_failure(cannot_write, path, errno);
    }
    return {};
}

Result<> replace_file(const QString& path, std::string_view bytes) {
    const QFileInfo named(path);
    if (named.exists() && !named.isFile()) {
        return io_failure(cannot_write, path, named.isDir() ? EISDIR : EINVAL);
    }
    const QFileInfo target(named.exists() ? named.canonicalFilePath() : named.absoluteFilePath());
    const auto staged = target.dir().filePath(
        QStringLiteral(".creel-%1.part").arg(QRandomGenerator::system()->generate64(), 0, 36));
    const int error = write_whole(staged, bytes, Syncing::at_once);
    auto moved =
        error != 0 ? Result<>(io_failure(cannot_write, path, error)) : move_file(staged, target.filePath());
    if (!moved) {
        QFile::remove(staged);
        return moved;
    }
    return sync_folder(target.path());
}

Result<Descriptor> lock_folder(const QString& path, LockMode mode) {
    auto folder = open_path(path, O_RDONLY | O_DIRECTORY);
    if (!folder.is_open()) {
        return io_failure(phrase("Cannot open %1: %2."), path, errno);
    }
    const QDeadlineTimer deadline(lock_patience);
    while (!take_lock(folder, mode)) {
        if (deadline.hasExpired()) {
            return tl::unexpected(
                Failure{.message = {phrase("Another program is using %1. Try again when it has finished."),
                                    {path.toStdString()}}});
        }
        QThread::msleep(20);
    }
    return folder;
}

std::optional<Descriptor> try_lock_folder(const QString& path) {
    auto folder = open_path(path, O_RDONLY | O_DIRECTORY);
    return folder.is_open() && take_lock(folder, LockMode::exclusive) ? std::optional(std::move(folder))
                                                                      : std::nullopt;
}

} // namespace creel
