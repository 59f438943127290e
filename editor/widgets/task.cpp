#include "editor/widgets/task.h"

#include "editor/widgets/widgets.h"

#include <QEventLoop>
#include <QFutureWatcher>
#include <QProgressDialog>
#include <QTimer>
#include <QtConcurrentRun>

namespace creel {

void run_task(QWidget* parent, const QString& label, const Task& work) {
    constexpr int steps = 1000;
    constexpr int quiet_ms = 250;
    std::atomic<int> reached = 0;
    std::atomic<bool> wanted = true;
    QEventLoop loop;
    QFutureWatcher<void> watcher;
    QObject::connect(&watcher, &QFutureWatcherBase::finished, &loop, &QEventLoop::quit);
    watcher.setFuture(QtConcurrent::run([&] {
        work([&](std::size_t done, std::size_t total) {
            reached = static_cast<int>(steps * done / (total + 1));
            return wanted.load();
        });
    }));
    QTimer::singleShot(quiet_ms, &loop, &QEventLoop::quit);
    loop.exec(QEventLoop::ExcludeUserInputEvents);

    if (!watcher.isFinished()) {
        QProgressDialog dialog(parent);
        dialog.setLabel(plain_label(label));
        dialog.setRange(0, steps);
        dialog.setModal(true);
        QObject::connect(&dialog, &QProgressDialog::canceled, &loop, &QEventLoop::quit);
        QTimer refresh;
        refresh.callOnTimeout(&dialog, [&] {
            dialog.setValue(reached);
            if (watcher.isFinished()) {
                loop.quit();
            }
        });
        refresh.start(50);
        dialog.show();
        do {
            loop.exec();
        } while (!watcher.isFinished() && !dialog.wasCanceled());
        wanted = !dialog.wasCanceled();
    }
    watcher.waitForFinished();
}

} // namespace creel
