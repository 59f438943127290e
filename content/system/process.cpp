#include "content/system/process.h"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <filesystem>
#include <new>
#include <system_error>

namespace creel::system {
namespace {

bool is_out_of_memory(const std::exception_ptr& thrown) {
    try {
        std::rethrow_exception(thrown);
    } catch (const std::bad_alloc&) {
        return true;
    } catch (const std::system_error& error) {
        // So says a thread that gets no room for its stack.
        return error.code() == std::errc::resource_unavailable_try_again;
    } catch (...) {
        return false;
    }
}

} // namespace

void explain_limits() {
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
    static const auto usual = std::get_terminate();
    std::set_terminate([] {
        if (const auto thrown = std::current_exception(); thrown && is_out_of_memory(thrown)) {
            static_cast<void>(std::fputs("Creel ran out of memory, and has stopped.\n", stderr));
            std::_Exit(2);
        }
        usual();
    });
}

void survive_closed_pipes() {
    static_cast<void>(std::signal(SIGPIPE, SIG_IGN));
}

void allow_many_connections() {
    if (rlimit files{}; getrlimit(RLIMIT_NOFILE, &files) == 0) {
        files.rlim_cur = files.rlim_max;
        setrlimit(RLIMIT_NOFILE, &files);
    }
}

void keep_from_children(int descriptor) {
    fcntl(descriptor, F_SETFD, FD_CLOEXEC);
}

Descriptor stop_signals() {
    sigset_t stops;
    sigemptyset(&stops);
    sigaddset(&stops, SIGTERM);
    sigaddset(&stops, SIGINT);
    pthread_sigmask(SIG_BLOCK, &stops, nullptr);
    return Descriptor(signalfd(-1, &stops, SFD_CLOEXEC));
}

void work_in_the_background() {
    // Linux takes this for one thread. QThread offers only its idle class, which a busy machine starves.
    constexpr int niceness = 6;
    setpriority(PRIO_PROCESS, 0, niceness);
}

std::function<void()> end_with_this_process() {
    return [parent = getpid()] {
        prctl(PR_SET_PDEATHSIG, SIGTERM);
        if (getppid() != parent) {
            _exit(1);
        }
    };
}

std::string own_program_path() {
    std::error_code ignored;
    return std::filesystem::read_symlink("/proc/self/exe", ignored);
}

void fill_with_random(std::span<char> bytes) {
    if (getentropy(bytes.data(), bytes.size()) != 0) {
        throw std::system_error(errno, std::generic_category(), "getentropy");
    }
}

} // namespace creel::system
