#include "benchmarks/big_projects.h"
#include "benchmarks/groups.h"
#include "benchmarks/report.h"
#include "content/starter/starter.h"
#include "runtime/core/ticks.h"
#include "runtime/pipeline/load.h"
#include "runtime/player/player_window.h"
#include "runtime/player/session_runner.h"

#include <QQuickItem>

namespace creel::benchmark {
namespace {

constexpr int warm_up_ms = 1000;
constexpr int counted_seconds = 8;

/// Only frames that show a new moment count: `moment` must change whenever the scene does.
double frames_per_second(QQuickWindow& window, const std::function<double()>& moment,
                         const std::function<void()>& while_counting) {
    std::atomic<int> frames = 0;
    double shown = -1;
    QObject counter;
    // On the render thread, while the main one waits for it.
    QObject::connect(
        &window, &QQuickWindow::afterSynchronizing, &counter,
        [&] { frames += std::exchange(shown, moment()) != moment() ? 1 : 0; }, Qt::DirectConnection);
    QElapsedTimer timer;
    timer.start();
    while_counting();
    return 1000.0 * frames / static_cast<double>(timer.elapsed());
}

double cones_frames_per_second() {
    QQuickView view(QUrl("qrc:/Cones.qml"));
    view.show();
    wait_ms(warm_up_ms);
    return frames_per_second(
        view, [&view] { return view.rootObject()->property("time").toDouble(); },
        [] { wait_ms(1000 * counted_seconds); });
}

double cast_frames_per_second(const Snapshot& content, const std::string& spot) {
    SessionRunner runner(Game::Host::standalone);
    auto& game = runner.game();
    game.set_content(content, {.spot = spot});
    PlayerWindow window(runner.session());
    window.resize(480, 720);
    window.show();
    wait_ms(warm_up_ms);
    game.set_seed(1);
    game.cast();
    const auto moment = [&game] {
        return game.run()->cast().tick + static_cast<double>(game.tick_fraction());
    };
    return frames_per_second(window, moment, [&game] {
        while (game.stage() == Stage::playing && game.duel_progress() == nullptr &&
               game.run()->cast().tick < counted_seconds * ticks_per_second) {
            wait_ms(50);
        }
    });
}

} // namespace

void measure_frame_rates(const Starter& /*starter*/) {
    for (const auto& [name, spot] :
         {std::pair{"dive", "deep_hook"}, {"tile fight", "willow_weir"}, {"dice cast", "yugurt_lake"}}) {
        const auto ours = cast_frames_per_second(starter_project(), spot);
        const auto cones = cones_frames_per_second();
        report(QStringLiteral("Frame rate of a %1").arg(name), figure(ours, "/s"),
               "cones " + figure(cones, "/s"), "at least 0.7 times", ours >= 0.7 * cones);
    }
    const auto in_shoal = [](bool has_models) {
        const test::Sandbox sandbox(shoal(has_models));
        return cast_frames_per_second(load_content(sandbox.project()).value().content, "shoal");
    };
    const auto models = in_shoal(true);
    const auto shapes = in_shoal(false);
    report("Frame rate of a dive with 20 animated models", figure(models, "/s"),
           "built-in shapes " + figure(shapes, "/s"), "at least 0.7 times", models >= 0.7 * shapes);
}

} // namespace creel::benchmark
