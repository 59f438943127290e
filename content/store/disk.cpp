#include "content/store/disk.h"

#include "content/model/limits.h"
#include "content/store/scratch_folder.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QFileInfo>
#include <QThread>

#include <cerrno>

namespace creel {
namespace {

constexpr std::chrono::seconds lock_patience{10};

tl::unexpected<Failure> cannot_write(const QString& path, int error) {
    return io_failure(phrase("Cannot write %1: %2."), path.toStdString(), error);
}

/// The outcome of a change to `path`, in words.
Result<> as_write_to(const QString& path, const system::OrError<>& outcome) {
    return outcome ? Result<>() : cannot_write(path, outcome.error());
}

Result<> move_between_mounts(const QString& from, const QString& to) {
    const auto bytes = read_file(from, limits::pack_bytes * 2);
    if (!bytes) {
        return cannot_write(to, bytes.error().number);
    }
    return ScratchFolder::make_in(QFileInfo(to).path()).and_then([&](const ScratchFolder& scratch) {
        const auto copy = scratch.path() + "/copy";
        return write_new_file(copy, *bytes, {.like = from, .shown_as = to})
            .and_then([&] { return as_write_to(to, system::rename(copy.toStdString(), to.toStdString())); })
            .and_then([&] { return remove_file(from); });
    });
}

} // namespace

tl::expected<std::string, ReadError> read_file(const QString& path, std::size_t limit) {
    return system::read_file(path.toStdString(), limit).map_error([](int error) { return ReadError{error}; });
}

tl::expected<std::vector<std::string>, ReadError> list_folder(const QString& path) {
    auto names = system::list_folder(path.toStdString());
    if (!names) {
        return tl::unexpected(ReadError{names.error()});
    }
    for (auto& name : *names) {
        name = QString::fromStdString(name).toStdString();
    }
    return std::move(*names);
}

Result<> write_new_file(const QString& path, std::string_view bytes, const NewFile& how) {
    const auto fill = [&](const Descriptor& file) {
        system::copy_access(how.like.toStdString(), file);
        if (how.is_program) {
            system::make_runnable(file);
        }
        const auto written = system::write_all(file, bytes);
        return written && how.syncing == Syncing::at_once ? system::sync(file) : written;
    };
    return as_write_to(how.shown_as.isEmpty() ? path : how.shown_as,
                       system::create_file(path.toStdString()).and_then(fill));
}

bool link_file(const QString& file, const QString& second_name) {
    return system::link(file.toStdString(), second_name.toStdString()).has_value();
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
    const auto is_read_only = system::is_read_only(path.toStdString());
    if (!is_read_only) {
        return is_read_only.error() == ENOENT ? Result<>() : cannot_write(path, is_read_only.error());
    }
    if (*is_read_only) {
        return tl::unexpected(Failure{
            .message = {phrase("%1 is read-only, so nothing was written. Check it out or unlock it first."),
                        {path.toStdString()}}});
    }
    return {};
}

Result<> sync_files_in(const QString& folder) {
    // The flush writes them all in one go, which leaves little for each sync to do.
    const auto names =
        system::open_folder(folder.toStdString()).and_then(system::flush_disk_of).and_then([&] {
            return system::list_folder(folder.toStdString());
        });
    if (!names) {
        return cannot_write(folder, names.error());
    }
    for (const auto& name : *names) {
        const QString path = folder + '/' + QString::fromStdString(name);
        if (const auto synced = system::open_to_read(path.toStdString()).and_then(system::sync); !synced) {
            return cannot_write(path, synced.error());
        }
    }
    return {};
}

Result<> move_file(const QString& from, const QString& to) {
    const auto moved = system::rename(from.toStdString(), to.toStdString());
    return !moved && moved.error() == EXDEV ? move_between_mounts(from, to) : as_write_to(to, moved);
}

Result<> remove_file(const QString& path) {
    if (const auto removed = system::remove(path.toStdString()); !removed && removed.error() != ENOENT) {
        return io_failure(phrase("Cannot remove %1: %2."), path.toStdString(), removed.error());
    }
    return {};
}

Result<> make_folder(const QString& path) {
    return QDir().mkpath(path) ? as_write_to(path, system::check_may_write(path.toStdString()))
                               : cannot_write(path, errno);
}

Result<> sync_folder(const QString& path) {
    const auto synced = system::open_folder(path.toStdString()).and_then(system::sync);
    // Some file systems cannot sync a folder, and say EINVAL.
    return !synced && synced.error() == EINVAL ? Result<>() : as_write_to(path, synced);
}

Result<Descriptor> lock_folder(const QString& path, LockMode mode) {
    auto folder = system::open_folder(path.toStdString());
    if (!folder) {
        return io_failure(phrase("Cannot open %1: %2."), path.toStdString(), folder.error());
    }
    const QDeadlineTimer deadline(lock_patience);
    while (!system::try_lock(*folder, mode)) {
        if (deadline.hasExpired()) {
            return tl::unexpected(
                Failure{.message = {phrase("Another program is using %1. Try again when it has finished."),
                                    {path.toStdString()}}});
        }
        QThread::msleep(20);
    }
    return std::move(*folder);
}

std::optional<Descriptor> try_lock_folder(const QString& path) {
    auto folder = system::open_folder(path.toStdString());
    return folder && system::try_lock(*folder, LockMode::exclusive) ? std::optional(std::move(*folder))
                                                                    : std::nullopt;
}

} // namespace creel
