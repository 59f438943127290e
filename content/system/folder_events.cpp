#include "content/system/folder_events.h"

#include <sys/inotify.h>
#include <unistd.h>

#include <array>
#include <cstring>

namespace creel::system {

FolderEvents::FolderEvents() : descriptor_(inotify_init1(IN_NONBLOCK | IN_CLOEXEC)) {}

std::optional<int> FolderEvents::watch(const std::string& folder) {
    const int number = inotify_add_watch(descriptor_.number(), folder.c_str(),
                                         IN_MODIFY | IN_ATTRIB | IN_CLOSE_WRITE | IN_MOVE | IN_CREATE |
                                             IN_DELETE | IN_MOVE_SELF | IN_DELETE_SELF);
    return number >= 0 ? std::optional(number) : std::nullopt;
}

void FolderEvents::forget(int watch) {
    inotify_rm_watch(descriptor_.number(), watch);
}

void FolderEvents::read(const std::function<void(int watch, std::string_view name)>& take) {
    std::array<char, 16384> buffer{};
    for (ssize_t size = 0; (size = ::read(descriptor_.number(), buffer.data(), buffer.size())) > 0;) {
        for (std::string_view rest(buffer.data(), static_cast<std::size_t>(size)); !rest.empty();) {
            inotify_event event{};
            std::memcpy(&event, rest.data(), sizeof event);
            const auto name = rest.substr(sizeof event, event.len);
            take(event.wd, name.substr(0, name.find('\0')));
            rest.remove_prefix(sizeof event + event.len);
        }
    }
}

} // namespace creel::system
