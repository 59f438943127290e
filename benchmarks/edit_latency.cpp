#include "benchmarks/groups.h"
#include "benchmarks/report.h"
#include "editor/panels/preview_panel.h"
#include "editor/window/main_window.h"
#include "runtime/player/player_window.h"
#include "tests/support/drawing_count.h"
#include "tests/support/fixtures.h"

#include <QEventLoop>

#include <utility>

namespace creel::benchmark {

namespace {

/// From an edit of a fish's band until the preview has shown a frame that has it.
Samples edit_to_preview_ms(MainWindow& window, const RecordKey& fish) {
    const auto* player = window.preview().player();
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
        window.document().apply({fish, {"depth_ft"}, Range{Decimal::whole(top), 100_dec}});
        edited = true;
        loop.exec();
        samples.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
        // Not in step with the frames, as a hand is not.
        wait_ms(30 + (top % 17));
    }
    return samples;
}

} // namespace

void measure_the_preview(const Starter& starter) {
    MainWindow window;
    window.files().open(starter.project);
    window.show();
    const auto marlin = test::key_of("fish/marlin");
    window.document().select({.record = test::key_of("spots/deep_hook")});
    window.document().select({.record = marlin});
    wait_ms(3000);
    if (window.preview().player() == nullptr) {
        qFatal("The editor has no 3D preview here.");
    }
    const auto edits = edit_to_preview_ms(window, marlin);
    for (const auto& [name, share] : {std::pair{"median", 50U}, {"95th percentile", 95U}}) {
        const auto delay = percentile(edits, share);
        report(QStringLiteral("Edit to preview, %1").arg(name), figure(delay, "ms"), "", "50 ms",
               delay <= 50);
    }

    test::DrawingCount drawings(*window.preview().player());
    const auto awake = drawings.during(5000);
    // The preview swims on for 20 s after an edit.
    wait_ms(17'000);
    const auto idle = drawings.during(5000);
    report("Frames and paints of an idle editor, in 5 s", QString::number(idle),
           "after an edit " + QString::number(awake), "none", idle == 0);
    window.hide();
}

} // namespace creel::benchmark
