#pragma once

#include "content/system/folder_events.h"

#include <QDeadlineTimer>
#include <QElapsedTimer>
#include <QSocketNotifier>
#include <QTimer>

namespace creel {

/// Says when a project's files may have changed, once they have been left alone for a moment.
/// It is no QFileSystemWatcher, which for a folder misses a file that is written in place.
class FolderWatcher : public QObject {
    Q_OBJECT

public:
    FolderWatcher();

    /// An empty path stops it.
    void watch(const QString& project);
    bool is_unsettled() const { return quiet_.isActive() && !patience_.hasExpired(); }

Q_SIGNALS:
    void settled();

private:
    /// Watches folders that have appeared. False if any cannot be watched.
    bool add_watches();
    void read_events();
    void settle();

    QString project_;
    system::FolderEvents events_;
    QSocketNotifier notifier_;
    std::vector<int> watches_;
    /// Those among them in which any file matters.
    std::vector<int> asset_watches_;
    QTimer quiet_;
    /// For a folder that never rests.
    QDeadlineTimer patience_;
    QElapsedTimer last_event_;
    QTimer polling_;
};

} // namespace creel
