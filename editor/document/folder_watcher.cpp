#include "editor/document/folder_watcher.h"

#include "content/store/asset_folder.h"

#include <QDir>

#include <sys/inotify.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstring>

namespace creel {
namespace {

constexpr std::chrono::milliseconds quiet_spell{250};
constexpr std::chrono::seconds longest_unrest{5};
constexpr std::chrono::seconds polling_period{2};

/// An event of the folder itself has no name.
bool may_hold_records(std::string_view name) {
    return name.empty() || name == Asset::folder || find_kind(name) != nullptr ||
           (!name.starts_with('.') && name.ends_with(".json"));
}

} // namespace

FolderWatcher::FolderWatcher()
    : inotify_(inotify_init1(IN_NONBLOCK | IN_CLOEXEC)), notifier_(QSocketNotifier::Read) {
    quiet_.setSingleShot(true);
    quiet_.callOnTimeout(this, &FolderWatcher::settle);
    polling_.callOnTimeout(this, &FolderWatcher::settle);
    if (inotify_.is_open()) {
        notifier_.setSocket(inotify_.number());
        notifier_.setEnabled(true);
        connect(&notifier_, &QSocketNotifier::activated, this, &FolderWatcher::read_events);
    }
}

void FolderWatcher::watch(const QString& project) {
    for (const int watch : std::exchange(watches_, {})) {
        inotify_rm_watch(inotify_.number(), watch);
    }
    project_ = project;
    polling_.stop();
    // A file may have changed between its reading and now.
    add_watches();
    quiet_.start(quiet_spell);
}

bool FolderWatcher::add_watches() {
    if (project_.isEmpty()) {
        return true;
    }
    QStringList folders{project_};
    for (const auto* kind : all_kinds()) {
        if (const QFileInfo folder(project_ + '/' + QString::fromUtf8(QByteArrayView(kind->key)));
            folder.isDir()) {
            folders.push_back(folder.filePath());
        }
    }
    const auto of_assets = asset_folders(project_);
    folders += of_assets;
    watches_.clear();
    for (const auto& folder : folders) {
        watches_.push_back(inotify_add_watch(inotify_.number(), QFile::encodeName(folder).constData(),
                                             IN_MODIFY | IN_ATTRIB | IN_CLOSE_WRITE | IN_MOVE | IN_CREATE |
                                                 IN_DELETE | IN_MOVE_SELF | IN_DELETE_SELF));
    }
    asset_watches_.assign(watches_.end() - of_assets.size(), watches_.end());
    return std::erase(watches_, -1) == 0;
}

void FolderWatcher::read_events() {
    bool matters = false;
    std::array<char, 16384> buffer{};
    for (ssize_t size = 0; (size = ::read(inotify_.number(), buffer.data(), buffer.size())) > 0;) {
        for (std::string_view rest(buffer.data(), static_cast<std::size_t>(size)); !rest.empty();) {
            inotify_event event{};
            std::memcpy(&event, rest.data(), sizeof event);
            const auto name = rest.substr(sizeof event, event.len);
            matters = matters || std::ranges::count(asset_watches_, event.wd) > 0 ||
                      may_hold_records(name.substr(0, name.find('\0')));
            rest.remove_prefix(sizeof event + event.len);
        }
    }
    if (!matters) {
        return;
    }
    if (!last_event_.isValid() || last_event_.hasExpired(quiet_spell.count())) {
        patience_.setRemainingTime(longest_unrest);
    }
    last_event_.start();
    if (!quiet_.isActive() || !patience_.hasExpired()) {
        quiet_.start(quiet_spell);
    }
}

void FolderWatcher::settle() {
    if (add_watches()) {
        polling_.stop();
    } else {
        polling_.start(polling_period);
    }
    if (!project_.isEmpty()) {
        Q_EMIT settled();
    }
}

} // namespace creel
