#include "content/store/process.h"

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <new>
#include <system_error>

namespace creel {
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

void explain_system_limits() {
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

} // namespace creel
