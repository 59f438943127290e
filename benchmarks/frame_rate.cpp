#include "benchmarks/measures.h"
#include "content/starter/starter.h"
#include "runtime/view/player_window.h"

namespace creel::benchmark {
namespace {

constexpr int warm_up_ms = 2000;

double frames_per_second(QQuickWindow& window, const std::function<void()>& while_counting) {
    int frames = 0;
    QObject counter;
    QObject::connect(&window, &QQuickWindow::frameSwapped, &counter, [&frames] { ++frames; });
    QElapsedTimer timer;
    timer.start();
    while_counting();
    return 1000.0 * frames / static_cast<double>(timer.elapsed());
}

} // namespace

double cones_frames_per_second() {
    QQuickView view(QUrl("qrc:/Cones.qml"));
    view.show();
    wait_ms(warm_up_ms);
    return frames_per_second(view, [] { wait_ms(8000); });
}

double dive_frames_per_second() {
    Game game(Game::Host::standalone);
    game.set_content(starter_project(), {.spot = "deep_hook"});
    PlayerWindow window(game, probe_graphics());
    window.resize(480, 720);
    window.show();
    wait_ms(warm_up_ms);
    game.set_seed(1);
    game.cast();
    return frames_per_second(window, [&game] {
        while (game.screen() == Game::Screen::Playing) {
            wait_ms(50);
        }
    });
}

} // namespace creel::benchmark
