#include "benchmarks/measures.h"
#include "editor/pages/map/map_canvas.h"
#include "editor/shell/main_window.h"
#include "tests/support/puzzles.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QMouseEvent>

namespace creel::benchmark {
namespace {

/// Until the event has been handled, and all that it changed has been painted.
double ms_to_answer(MapCanvas& canvas, QEvent::Type type, QPoint point) {
    QMouseEvent event(type, point, canvas.viewport()->mapToGlobal(point),
                      type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                      type == QEvent::MouseButtonRelease ? Qt::NoButton : Qt::LeftButton, Qt::NoModifier);
    QElapsedTimer timer;
    timer.start();
    QApplication::sendEvent(canvas.viewport(), &event);
    QApplication::sendPostedEvents();
    const auto ms = static_cast<double>(timer.nsecsElapsed()) / 1e6;
    wait_ms(10);
    return ms;
}

} // namespace

Painting painting_ms(int side) {
    auto files = test::with_field(test::wide_pond(side), "spots/mill_pond", {"map", "block_points"}, "[]");
    files.erase("bosses/old_whiskers.json");
    const test::Sandbox sandbox(files);
    MainWindow window;
    window.files().open(sandbox.project());
    window.show();
    wait_ms(3000);
    auto& canvas = *window.findChild<MapCanvas*>();

    Painting painting;
    for (int stroke = 0; stroke < 24; ++stroke) {
        canvas.fit();
        canvas.zoom(stroke % 2 == 0 ? 0 : 5);
        canvas.set_stamp(Grid().resized(1, 1, {},
                                        stroke % 3 == 0   ? "weeds"
                                        : stroke % 3 == 1 ? "shallows"
                                                          : "den"));
        canvas.set_tool(stroke < 12 ? Tool::brush : stroke < 18 ? Tool::rectangle : Tool::fill);
        const auto corner = canvas.viewport()->rect().center() - QPoint(125, 125 - stroke);
        ms_to_answer(canvas, QEvent::MouseButtonPress, corner);
        for (int step = 1; step <= 10; ++step) {
            painting.moves.push_back(
                ms_to_answer(canvas, QEvent::MouseMove, corner + (QPoint(25, 22) * step)));
        }
        painting.releases.push_back(ms_to_answer(canvas, QEvent::MouseButtonRelease, corner));
    }
    window.hide();
    return painting;
}

} // namespace creel::benchmark
