#include "editor/document/folder_watcher.h"

#include "content/model/kind.h"
#include "content/store/asset_folder.h"

#include <QDir>

#include <algorithm>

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

FolderWatcher::FolderWatcher() : notifier_(QSocketNotifier::Read) {
    quiet_.setSingleShot(true);
    quiet_.callOnTimeout(this, &FolderWatcher::settle);
    polling_.callOnTimeout(this, &FolderWatcher::settle);
    if (events_.descriptor().is_open()) {
        notifier_.setSocket(events_.descriptor().number());
        notifier_.setEnabled(true);
        connect(&notifier_, &QSocketNotifier::activated, this, &FolderWatcher::read_events);
    }
}

void FolderWatcher::watch(const QString& project) {
    for (const int watch : std::exchange(watches_, {})) {
        events_.forget(watch);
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
        watches_.push_back(events_.watch(folder.toStdString()).value_or(-1));
    }
    asset_watches_.assign(watches_.end() - of_assets.size(), watches_.end());
    return std::erase(watches_, -1) == 0;
}

void FolderWatcher::read_events() {
    bool matters = false;
    events_.read([&](int watch, std::string_view name) {
        matters = matters || std::ranges::count(asset_watches_, watch) > 0 || may_hold_records(name);
    });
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
