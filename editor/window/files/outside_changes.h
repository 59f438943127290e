#pragma once

#include "editor/document/document.h"
#include "editor/document/folder_watcher.h"
#include "editor/widgets/latest_job.h"

class QWidget;

namespace creel {

/// Loads what other programs do to the open project's files, as one undo step each time.
class OutsideChanges : public QObject {
    Q_OBJECT

public:
    OutsideChanges(Document& document, QWidget& window);

    /// Reads the disk, and waits. False if the designer put off a question, or the project cannot be read.
    bool load_now();
    /// For a network folder, where changes from other machines come unannounced.
    void look_again();

Q_SIGNALS:
    void loaded(int records);
    /// Why the editor does not show what is on disk. Empty when it does again.
    void fault_changed(const QString& reason);

private:
    void look();
    bool is_busy() const;
    bool load(const Result<ProjectFolder>& refreshed);

    Document& document_;
    QWidget& window_;
    FolderWatcher watcher_;
    QTimer retry_;
    bool is_loading_ = false;
    bool is_put_off_ = false;
    LatestJob job_;
};

} // namespace creel
