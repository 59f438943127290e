#pragma once

#include "content/store/autosave.h"
#include "editor/document/document.h"

#include <QThreadPool>
#include <QTimer>

namespace creel {

/// Keeps a document's unsaved edits on disk, a moment behind, from another thread.
class Autosaver : public QObject {
    Q_OBJECT

public:
    explicit Autosaver(Document& document);

    /// Writes now, and waits. False if the disk refused.
    bool flush();
    /// For edits that the designer chose to lose. Opening another project does it too.
    void discard();

Q_SIGNALS:
    /// Why edits are not being kept. Empty when they are again.
    void fault_changed(const QString& reason);

private:
    void write_soon();
    QFuture<Result<>> start_writing();
    void finish_writing();

    Document& document_;
    /// Used on the worker's thread alone.
    std::shared_ptr<Autosave> autosave_;
    bool is_behind_ = false;
    QTimer delay_;
    QFutureWatcher<Result<>> writing_;
    QThreadPool worker_;
};

} // namespace creel
