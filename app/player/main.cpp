#include "app/player/launch.h"
#include "runtime/view/art/fish_thumbnail.h"
#include "runtime/view/graphics.h"
#include "runtime/view/language.h"
#include "runtime/view/live/live_play.h"
#include "runtime/view/platform_guard.h"
#include "runtime/view/player_window.h"
#include "runtime/view/ranked/ranked_play.h"
#include "runtime/view/sound/speaker.h"
#include "runtime/view/text.h"

#include <QGuiApplication>
#include <QIcon>

namespace creel::player {
namespace {

void open_game(Game& game, const Snapshot& content, const Launch& launch) {
    if (const auto spots = content.records(Spot::kind()); is_sandbox(content)) {
        game.set_content(content, {.spot = spots.empty() ? "" : spots.front()->id()});
    } else {
        game.journey().open(content, launch.save_for(content));
        if (const auto& refusal = game.journey().save_refusal()) {
            warn(translated(*refusal));
        }
    }
}

int show(PlayerWindow& window, Game& game) {
    if (!window.fault().isEmpty()) {
        return fail(window.fault(), 2);
    }
    window.setIcon(QPixmap::fromImage(fish_thumbnail({.shape = BodyShape::round}, {64, 64})));
    window.setMinimumSize({300, 300});
    window.resize(480, 720);
    const auto fit_screen = [&] {
        const bool fills = game.preferences().is_on(Preferences::Switch::full_screen);
        if (!window.isVisible() || fills != (window.visibility() == QWindow::FullScreen)) {
            fills ? window.showFullScreen() : window.showNormal();
        }
    };
    QObject::connect(&game.preferences(), &Preferences::changed, &window, fit_screen);
    fit_screen();
    return QGuiApplication::exec();
}

int play(const Launch& launch) {
    Game game(Game::Host::standalone);
    game.set_language(spoken_language().toStdString());
    const auto& pack = launch.pack;
    if (pack) {
        open_game(game, pack->content, launch);
    }
    const Speaker speaker(game);
    std::optional<RankedPlay> ranked;
    if (pack && launch.server) {
        ranked.emplace(game, pack->manifest.hash(), *launch.server, in_data_folder("leaderboards"));
    }
    std::optional<LivePlay> live;
    if (launch.editor) {
        live.emplace(game, *launch.editor, pack ? std::optional(pack->content) : std::nullopt,
                     [&](const Snapshot& content) { open_game(game, content, launch); });
        if (!launch.pairing_code.isEmpty()) {
            live->pair(launch.pairing_code);
        }
    }
    PlayerWindow window(game, ranked ? &*ranked : nullptr, live ? &*live : nullptr);
    const auto name_window = [&] {
        const auto name = !live || live->has_content() ? to_qt(game.content().project()->name()) : "Creel";
        window.setTitle(live ? LivePlay::tr("%1 (live)").arg(name) : name);
    };
    QObject::connect(&game, &Game::changed, &window, name_window, Qt::QueuedConnection);
    name_window();
    return show(window, game);
}

} // namespace
} // namespace creel::player

int main(int argc, char** argv) {
    using namespace creel::player;
    QCoreApplication::setOrganizationName("creel");
    QCoreApplication::setApplicationName("creel-player");
    QCoreApplication::setApplicationVersion(CREEL_VERSION);
    const auto launch = launch_from_arguments(argc, argv);
    if (!launch) {
        return launch.error();
    }
    const auto application = creel::open_display<QGuiApplication>(argc, argv);
    creel::speak(launch->language);
    const auto fault = creel::graphics_fault();
    return fault.isEmpty() ? play(*launch) : fail(fault, 2);
}
