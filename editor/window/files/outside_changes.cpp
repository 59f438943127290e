#include "editor/window/files/outside_changes.h"

#include "editor/widgets/task.h"
#include "editor/widgets/widgets.h"
#include "editor/window/files/merge_dialog.h"
#include "runtime/language/text.h"

#include <QApplication>
#include <QScopedValueRollback>

namespace creel {

OutsideChanges::OutsideChanges(Document& document, QWidget& window) : document_(document), window_(window) {
    retry_.setSingleShot(true);
    retry_.setInterval(250);
    retry_.callOnTimeout(this, &OutsideChanges::look);
    connect(&watcher_, &FolderWatcher::settled, this, &OutsideChanges::look);
    connect(&document, &Document::opened, this, [this] {
        job_.cancel();
        is_put_off_ = false;
        watcher_.watch(document_.path());
        Q_EMIT fault_changed({});
    });
}

bool OutsideChanges::load_now() {
    job_.cancel();
    const QScopedValueRollback loading(is_loading_, true);
    Result<ProjectFolder> refreshed = cancelled();
    run_task(&window_, tr("Reading changes from disk…"),
             [&, folder = document_.folder()](const Progress& progress) {
                 refreshed = folder->refreshed(progress);
             });
    return load(refreshed);
}

void OutsideChanges::look_again() {
    if (!is_put_off_) {
        look();
    }
}

void OutsideChanges::look() {
    if (!document_.is_open()) {
        return;
    }
    if (is_busy()) {
        retry_.start();
        return;
    }
    job_.start([this, folder = document_.folder()](const Progress& progress) -> std::function<void()> {
        return
            [this, folder, refreshed = std::make_shared<Result<ProjectFolder>>(folder->refreshed(progress))] {
                // Files that are still changing would come in as two steps.
                if (folder != document_.folder() || is_busy() || watcher_.is_unsettled()) {
                    retry_.start();
                    return;
                }
                const QScopedValueRollback loading(is_loading_, true);
                load(*refreshed);
            };
    });
}

/// A dialog or a drag works on the content as it was when it began.
bool OutsideChanges::is_busy() const {
    return is_loading_ || document_.is_saving() || QApplication::activeModalWidget() != nullptr ||
           QApplication::activePopupWidget() != nullptr ||
           (QApplication::mouseButtons() != Qt::NoButton &&
            QApplication::applicationState() == Qt::ApplicationActive);
}

bool OutsideChanges::load(const Result<ProjectFolder>& refreshed) {
    if (!refreshed) {
        const auto& failure = refreshed.error();
        if (failure.cause != Failure::Cause::cancelled) {
            Q_EMIT fault_changed(tr("The project on disk cannot be read, so it is shown as it was. %1")
                                     .arg(failure.findings.empty()
                                              ? translated(failure.message)
                                              : translated(with_place(failure.findings.front()))));
        }
        return false;
    }
    auto changes = document_.folder()->content().edit_towards(refreshed->content());
    changes.label = phrase("Load changes from disk");
    if (!changes.empty()) {
        finish_typing();
    }
    const auto merged = merge_asking(window_, document_.content(), changes, ChangeSource::disk);
    is_put_off_ = !merged;
    Q_EMIT fault_changed(
        merged ? QString() : tr("Changes on disk are not loaded yet, since some clash with your edits."));
    if (!merged) {
        retry_.stop();
        return false;
    }
    document_.follow_disk(*refreshed, *merged);
    if (!merged->empty()) {
        Q_EMIT loaded(static_cast<int>(merged->changes.size()));
    }
    return true;
}

} // namespace creel
