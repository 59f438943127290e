// Preloaded into a program, this makes the Nth change to the disk go wrong. CREEL_FAULT holds N and a letter:
// k kills the program there, f fails that one call, and d fills the disk from there on. Standard error gets a
// line for each change. Paths that hold the text in CREEL_MOUNT are on another mount.

#include <dlfcn.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>

namespace {

template <class Function>
Function* real(const char* name) {
    return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, name)); // NOLINT: dlsym gives nothing but a void*.
}

bool is_on_disk(int descriptor) {
    struct stat status{};
    return descriptor > STDERR_FILENO && fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode);
}

enum class Fate : char { fine = 0, killed = 'k', failed = 'f', full = 'd' };

Fate fate_of(const char* change, bool needs_room) {
    static std::atomic<long> count = 0;
    const char* setting = std::getenv("CREEL_FAULT"); // NOLINT(concurrency-mt-unsafe): nothing sets it.
    char* letter = nullptr;
    const long chosen = std::strtol(setting != nullptr ? setting : "0", &letter, 10);
    const auto fate = static_cast<Fate>(*letter);
    const long step = ++count;
    dprintf(STDERR_FILENO, "disk: %s\n", change);
    const bool strikes = fate == Fate::full ? step >= chosen && needs_room : step == chosen;
    return strikes ? fate : Fate::fine;
}

bool crosses_mounts(const char* from, const char* to) {
    const char* mount = std::getenv("CREEL_MOUNT"); // NOLINT(concurrency-mt-unsafe): nothing sets it.
    errno = EXDEV;
    return mount != nullptr && (std::strstr(from, mount) == nullptr) != (std::strstr(to, mount) == nullptr);
}

bool refuses(Fate fate) {
    if (fate == Fate::killed) {
        static_cast<void>(std::raise(SIGKILL));
    }
    if (fate != Fate::fine) {
        errno = fate == Fate::full ? ENOSPC : EIO;
    }
    return fate != Fate::fine;
}

} // namespace

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): glibc's names are reserved.
extern "C" {

ssize_t write(int descriptor, const void* bytes, size_t size) {
    auto* const pass_on = real<decltype(write)>("write");
    const auto fate = is_on_disk(descriptor) ? fate_of("write", true) : Fate::fine;
    if (fate != Fate::fine) {
        pass_on(descriptor, bytes, size / 2);
    }
    return refuses(fate) ? -1 : pass_on(descriptor, bytes, size);
}

int fsync(int descriptor) {
    const bool is_file = is_on_disk(descriptor);
    // A kill loses nothing that was written, so the tests need not wait for the disk.
    return refuses(fate_of(is_file ? "sync" : "sync-folder", is_file)) ? -1 : 0;
}

int rename(const char* from, const char* to) noexcept {
    return crosses_mounts(from, to) || refuses(fate_of("rename", true))
               ? -1
               : real<int(const char*, const char*)>("rename")(from, to);
}

int link(const char* from, const char* to) noexcept {
    return crosses_mounts(from, to) ? -1 : real<int(const char*, const char*)>("link")(from, to);
}

int unlink(const char* path) noexcept {
    return refuses(fate_of("remove", false)) ? -1 : real<int(const char*)>("unlink")(path);
}

int mkdir(const char* path, mode_t mode) noexcept {
    const bool is_new = access(path, F_OK) != 0;
    return is_new && refuses(fate_of("mkdir", true)) ? -1
                                                     : real<int(const char*, mode_t)>("mkdir")(path, mode);
}
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
