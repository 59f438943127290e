#include "benchmarks/measures.h"
#include "editor/shell/main_window.h"
#include "editor/shell/preview_panel.h"
#include "runtime/view/player_window.h"

#include <QEventLoop>

#include <utility>

namespace creel::benchmark {

Samples edit_to_preview_ms(const QString& project) {
    MainWindow window;
    window.files().open(project);
    window.show();
    const RecordKey marlin{&Fish::kind(), "marlin"};
    window.document().select({.record = test::key_of("spots/deep_hook")});
    window.document().select({.record = marlin});
    wait_ms(3000);
    auto* player = window.preview().player();
    if (player == nullptr) {
        qFatal("The editor has no 3D preview here.");
    }

    // These two run on the render thread. A frame has the edit only if its scene was synchronised after it.
    std::atomic<bool> edited = false;
    bool synchronised = false;
    QEventLoop loop;
    QObject::connect(
        player, &QQuickWindow::afterSynchronizing, &loop, [&] { synchronised = edited.exchange(false); },
        Qt::DirectConnection);
    QObject::connect(
        player, &QQuickWindow::frameSwapped, &loop,
        [&] {
            if (std::exchange(synchronised, false)) {
                QMetaObject::invokeMethod(&loop, "quit", Qt::QueuedConnection);
            }
        },
        Qt::DirectConnection);

    Samples samples;
    for (int top = 89; top >= 10; --top) {
        QElapsedTimer timer;
        timer.start();
        window.document().apply({marlin, {"depth_ft"}, Range{Decimal::whole(top), 100_dec}});
        edited = true;
        loop.exec();
        samples.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
        // Not in step with the frames, as a hand is not.
        wait_ms(30 + (top % 17));
    }
    window.hide();
    return samples;
}

} // namespace creel::benchmark
