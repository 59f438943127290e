#include "content/store/disk.h"

#include "content/model/limits.h"
#include "content/store/scratch_folder.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QThread>

#include <dirent.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/xattr.h>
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

/// Access lists are among them. One that the system refuses is left out, as `cp -a` does.
void copy_attributes(const QByteArray& from, const Descriptor& to) {
    const auto listed = [](const auto& read) {
        QByteArray bytes(std::max<ssize_t>(read(nullptr, 0), 0), '\0');
        bytes.resize(std::max<ssize_t>(read(bytes.data(), static_cast<std::size_t>(bytes.size())), 0));
        return bytes;
    };
    const auto names =
        listed([&](char* into, std::size_t size) { return ::listxattr(from.data(), into, size); });
    for (const auto& name : names.split('\0')) {
        if (!name.isEmpty()) {
            const auto value = listed([&](char* into, std::size_t size) {
                return ::getxattr(from.data(), name.data(), into, size);
            });
            ::fsetxattr(to.number(), name.data(), value.data(), static_cast<std::size_t>(value.size()), 0);
        }
    }
}

/// A file system without owners or modes refuses these, and then there is nothing to keep.
void copy_access(const QString& from, const Descriptor& to) {
    const auto name = QFile::encodeName(from);
    struct stat status{};
    if (::stat(name.data(), &status) != 0) {
        return;
    }
    // Only root can give a file away, but its owner can choose its group.
    std::ignore = ::fchown(to.number(), status.st_uid, status.st_gid) == 0 ||
                  ::fchown(to.number(), static_cast<uid_t>(-1), status.st_gid) == 0;
    ::fchmod(to.number(), status.st_mode & ACCESSPERMS);
    copy_attributes(name, to);
}

Result<> move_between_mounts(const QString& from, const QString& to) {
    const auto bytes = read_file(from, limits::pack_bytes * 2);
    if (!bytes) {
        return io_failure(cannot_write, to.toStdString(), bytes.error().number);
    }
    return ScratchFolder::make_in(QFileInfo(to).path()).and_then([&](const ScratchFolder& scratch) {
        const auto copy = scratch.path() + "/copy";
        return write_new_file(copy, *bytes, {.like = from, .shown_as = to}).and_then([&]() -> Result<> {
            if (::rename(QFile::encodeName(copy).data(), QFile::encodeName(to).data()) != 0) {
                return io_failure(cannot_write, to.toStdString(), errno);
            }
            return remove_file(from);
        });
    });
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

Result<> write_new_file(const QString& path, std::string_view bytes, const NewFile& how) {
    const auto failed = [&] {
        return io_failure(cannot_write, (how.shown_as.isEmpty() ? path : how.shown_as).toStdString(), errno);
    };
    const auto file = open_path(path, O_WRONLY | O_CREAT | O_EXCL);
    if (!file.is_open()) {
        return failed();
    }
    copy_access(how.like, file);
    if (struct stat status{}; how.is_program && ::fstat(file.number(), &status) == 0) {
        // Whoever may read it may run it.
        ::fchmod(file.number(), status.st_mode | (status.st_mode & (S_IRUSR | S_IRGRP | S_IROTH)) >> 2U);
    }
    while (!bytes.empty()) {
        const auto written = ::write(file.number(), bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) {
            return failed();
        }
        bytes.remove_prefix(static_cast<std::size_t>(std::max<ssize_t>(written, 0)));
    }
    return how.syncing == Syncing::later || ::fsync(file.number()) == 0 ? Result<>() : failed();
}

bool link_file(const QString& file, const QString& second_name) {
    return ::link(QFile::encodeName(file).data(), QFile::encodeName(second_name).data()) == 0;
}

QString link_target(const QString& path) {
    constexpr int most_links = 40;
    QFileInfo file(path);
    for (int links = 0; links < most_links && file.isSymLink(); ++links) {
        // A `..` in a link starts from the folder that the link really lies in.
        file.setFile(QFileInfo(file.dir().canonicalPath() + '/' + file.fileName()).symLinkTarget());
    }
    return file.filePath();
}

Result<> check_writable(const QString& path) {
    const auto name = QFile::encodeName(path);
    struct stat status{};
    if (::stat(name.data(), &status) != 0) {
        return errno == ENOENT ? Result<>() : io_failure(cannot_write, path.toStdString(), errno);
    }
    if (!S_ISREG(status.st_mode)) {
        return io_failure(cannot_write, path.toStdString(), S_ISDIR(status.st_mode) ? EISDIR : EINVAL);
    }
    if ((status.st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)) == 0 || ::access(name.data(), W_OK) != 0) {
        return tl::unexpected(Failure{
            .message = {phrase("%1 is read-only, so nothing was written. Check it out or unlock it first."),
                        {path.toStdString()}}});
    }
    return {};
}

Result<> sync_files_in(const QString& folder) {
    // This writes them all in one go. It is no promise on every file system, so each is still synced.
    if (const auto any = open_path(folder, O_RDONLY | O_DIRECTORY);
        ::syncfs(any.number()) != 0 && errno != ENOSYS) {
        return io_failure(cannot_write, folder.toStdString(), errno);
    }
    const auto names = list_folder(folder);
    if (!names) {
        return io_failure(cannot_write, folder.toStdString(), names.error().number);
    }
    for (const auto& name : *names) {
        const QString path = folder + '/' + QString::fromStdString(name);
        if (const auto file = open_path(path, O_RDONLY); !file.is_open() || ::fsync(file.number()) != 0) {
            return io_failure(cannot_write, path.toStdString(), errno);
        }
    }
    return {};
}

Result<> move_file(const QString& from, const QString& to) {
    if (::rename(QFile::encodeName(from).constData(), QFile::encodeName(to).constData()) != 0) {
        return errno == EXDEV ? move_between_mounts(from, to)
                              : io_failure(cannot_write, to.toStdString(), errno);
    }
    return {};
}

Result<> remove_file(const QString& path) {
    if (::unlink(QFile::encodeName(path).constData()) != 0 && errno != ENOENT) {
        return io_failure(phrase("Cannot remove %1: %2."), path.toStdString(), errno);
    }
    return {};
}

Result<> make_folder(const QString& path) {
    if (!QDir().mkpath(path) || ::access(QFile::encodeName(path).constData(), W_OK) != 0) {
        return io_failure(cannot_write, path.toStdString(), errno);
    }
    return {};
}

Result<> sync_folder(const QString& path) {
    const auto folder = open_path(path, O_RDONLY | O_DIRECTORY);
    // Some file systems cannot sync a folder, and say EINVAL.
    if (!folder.is_open() || (::fsync(folder.number()) != 0 && errno != EINVAL)) {
        return io_failure(cannot_write, path.toStdString(), errno);
    }
    return {};
}

Result<Descriptor> lock_folder(const QString& path, LockMode mode) {
    auto folder = open_path(path, O_RDONLY | O_DIRECTORY);
    if (!folder.is_open()) {
        return io_failure(phrase("Cannot open %1: %2."), path.toStdString(), errno);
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
