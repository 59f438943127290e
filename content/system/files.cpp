#include "content/system/files.h"

#include <dirent.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <tuple>

namespace creel {

Descriptor::~Descriptor() {
    if (is_open()) {
        ::close(number_);
    }
}

} // namespace creel

namespace creel::system {
namespace {

tl::unexpected<int> last_error() {
    return tl::unexpected(int{errno});
}

/// For a call that gives 0 unless it fails.
OrError<> outcome_of(int status) {
    return status == 0 ? OrError<>() : last_error();
}

OrError<Descriptor> open_path(const std::string& path, int flags, mode_t mode = 0666) {
    const int number = ::open(path.c_str(), flags | O_CLOEXEC, mode);
    return number >= 0 ? OrError<Descriptor>(Descriptor(number)) : last_error();
}

tl::unexpected<int> not_a_file(const struct stat& status) {
    return tl::unexpected(S_ISDIR(status.st_mode) ? EISDIR : EINVAL);
}

/// Access lists are among them. One that the system refuses is left out, as `cp -a` does.
void copy_attributes(const std::string& from, const Descriptor& to) {
    const auto listed = [](const auto& read) {
        std::string bytes(static_cast<std::size_t>(std::max<ssize_t>(read(nullptr, 0), 0)), '\0');
        bytes.resize(static_cast<std::size_t>(std::max<ssize_t>(read(bytes.data(), bytes.size()), 0)));
        return bytes;
    };
    const auto names =
        listed([&](char* into, std::size_t size) { return ::listxattr(from.c_str(), into, size); });
    for (std::size_t start = 0; start < names.size(); start += std::string_view(&names[start]).size() + 1) {
        const char* name = &names[start];
        const auto value =
            listed([&](char* into, std::size_t size) { return ::getxattr(from.c_str(), name, into, size); });
        ::fsetxattr(to.number(), name, value.data(), value.size(), 0);
    }
}

} // namespace

OrError<std::string> read_file(const std::string& path, std::size_t limit) {
    const auto file = open_to_read(path);
    if (!file) {
        return tl::unexpected(file.error());
    }
    struct stat status{};
    if (::fstat(file->number(), &status) != 0) {
        return last_error();
    }
    if (!S_ISREG(status.st_mode)) {
        return not_a_file(status);
    }
    if (std::cmp_greater(status.st_size, limit)) {
        return tl::unexpected(EFBIG);
    }
    std::string bytes(static_cast<std::size_t>(status.st_size), '\0');
    for (std::size_t filled = 0; filled < bytes.size();) {
        const auto got = ::read(file->number(), &bytes[filled], bytes.size() - filled);
        if (got < 0 && errno != EINTR) {
            return last_error();
        }
        if (got == 0) {
            bytes.resize(filled);
        }
        filled += static_cast<std::size_t>(std::max<ssize_t>(got, 0));
    }
    return bytes;
}

// QDirIterator takes five times as long.
OrError<std::vector<std::string>> list_folder(const std::string& path) {
    const std::unique_ptr<DIR, int (*)(DIR*)> folder(::opendir(path.c_str()), ::closedir);
    if (!folder) {
        return last_error();
    }
    std::vector<std::string> names;
    for (;;) {
        errno = 0;
        const auto* entry = ::readdir(folder.get());
        if (entry == nullptr) {
            return errno == 0 ? OrError<std::vector<std::string>>(std::move(names)) : last_error();
        }
        if (const auto* name = std::data(entry->d_name); *name != '.') {
            names.emplace_back(name);
        }
    }
}

OrError<Descriptor> open_to_read(const std::string& path) {
    // Without O_NONBLOCK, opening a named pipe would wait for ever.
    return open_path(path, O_RDONLY | O_NONBLOCK);
}

OrError<Descriptor> open_folder(const std::string& path) {
    return open_path(path, O_RDONLY | O_DIRECTORY);
}

OrError<Descriptor> create_file(const std::string& path) {
    return open_path(path, O_WRONLY | O_CREAT | O_EXCL);
}

OrError<> make_private_file(const std::string& path) {
    const auto file = open_path(path, O_RDWR | O_CREAT, S_IRUSR | S_IWUSR);
    return file ? OrError<>() : tl::unexpected(file.error());
}

OrError<> make_private_folder(const std::string& path) {
    return outcome_of(::mkdir(path.c_str(), S_IRWXU));
}

OrError<> write_all(const Descriptor& file, std::string_view bytes) {
    while (!bytes.empty()) {
        const auto written = ::write(file.number(), bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) {
            return last_error();
        }
        bytes.remove_prefix(static_cast<std::size_t>(std::max<ssize_t>(written, 0)));
    }
    return {};
}

OrError<> sync(const Descriptor& file) {
    return outcome_of(::fsync(file.number()));
}

OrError<> flush_disk_of(const Descriptor& file) {
    return ::syncfs(file.number()) == 0 || errno == ENOSYS ? OrError<>() : last_error();
}

/// A file system without owners or modes refuses these, and then there is nothing to keep.
void copy_access(const std::string& from, const Descriptor& to) {
    struct stat status{};
    if (::stat(from.c_str(), &status) != 0) {
        return;
    }
    // Only root can give a file away, but its owner can choose its group.
    std::ignore = ::fchown(to.number(), status.st_uid, status.st_gid) == 0 ||
                  ::fchown(to.number(), static_cast<uid_t>(-1), status.st_gid) == 0;
    ::fchmod(to.number(), status.st_mode & ACCESSPERMS);
    copy_attributes(from, to);
}

void make_runnable(const Descriptor& file) {
    if (struct stat status{}; ::fstat(file.number(), &status) == 0) {
        ::fchmod(file.number(), status.st_mode | (status.st_mode & (S_IRUSR | S_IRGRP | S_IROTH)) >> 2U);
    }
}

OrError<bool> is_read_only(const std::string& path) {
    struct stat status{};
    if (::stat(path.c_str(), &status) != 0) {
        return last_error();
    }
    if (!S_ISREG(status.st_mode)) {
        return not_a_file(status);
    }
    return (status.st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)) == 0 || !check_may_write(path);
}

OrError<> check_may_write(const std::string& path) {
    return outcome_of(::access(path.c_str(), W_OK));
}

OrError<> rename(const std::string& from, const std::string& to) {
    return outcome_of(::rename(from.c_str(), to.c_str()));
}

OrError<> link(const std::string& file, const std::string& second_name) {
    return outcome_of(::link(file.c_str(), second_name.c_str()));
}

OrError<> remove(const std::string& file) {
    return outcome_of(::unlink(file.c_str()));
}

bool try_lock(const Descriptor& file, LockMode mode) {
    return ::flock(file.number(), (mode == LockMode::shared ? LOCK_SH : LOCK_EX) | LOCK_NB) == 0 ||
           errno != EWOULDBLOCK;
}

} // namespace creel::system
