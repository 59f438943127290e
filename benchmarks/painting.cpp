#include "benchmarks/groups.h"
#include "benchmarks/report.h"
#include "editor/pages/map/map_canvas.h"
#include "editor/window/main_window.h"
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

struct Painting {
    /// From a move of the pointer until the canvas has been painted.
    Samples moves;
    /// From the release until every panel has taken the edit.
    Samples releases;
};

/// Strokes, rectangles and fills on a square map, both fitted to the view and close up.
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

} // namespace

void measure_painting(const Starter& /*starter*/) {
    const auto small = painting_ms(16);
    const auto large = painting_ms(limits::map_side);
    for (const auto& [name, samples, goal] :
         {std::tuple{"a move", &Painting::moves, 16}, {"a release", &Painting::releases, 50}}) {
        const auto delay = percentile(large.*samples, 95);
        report(QStringLiteral("Painting 256 × 256, %1").arg(name), figure(delay, "ms"),
               "16 × 16 " + figure(percentile(small.*samples, 95), "ms"), figure(goal, "ms"), delay <= goal);
    }
}

} // namespace creel::benchmark
