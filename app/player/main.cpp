#include "app/player/launch.h"
#include "content/model/game_id.h"
#include "runtime/language/language.h"
#include "runtime/language/text.h"
#include "runtime/leaderboard/client/http_link.h"
#include "runtime/pipeline/saves/open_save.h"
#include "runtime/player/graphics.h"
#include "runtime/player/listen.h"
#include "runtime/player/live_play.h"
#include "runtime/player/platform_guard.h"
#include "runtime/player/player_window.h"
#include "runtime/player/qt_pictures.h"
#include "runtime/player/session_runner.h"
#include "runtime/player/speaker.h"
#include "runtime/scene/pictures/pictures.h"

#include <QGuiApplication>
#include <QIcon>

namespace creel::player {
namespace {

void open_game(Session& session, const Snapshot& content, const Launch& launch) {
    session.open(content, is_sandbox(content)
                              ? nullptr
                              : std::make_unique<OpenSave>(launch.save_for(content), game_id(content)));
    if (const auto& career = session.game().career_play(); career.is_open() && career.save_refusal()) {
        warn(translated(career.save_refusal().value_or(Message())));
    }
}

int show(PlayerWindow& window, Preferences& preferences) {
    if (!window.fault().isEmpty()) {
        return fail(window.fault(), 2);
    }
    window.setIcon(QPixmap::fromImage(to_qimage(fish_picture({.shape = BodyShape::round}, 64, 64))));
    window.setMinimumSize({300, 300});
    window.resize(480, 720);
    const auto fit_screen = [&window, &preferences] {
        const bool fills = preferences.settings().full_screen;
        if (!window.isVisible() || fills != (window.visibility() == QWindow::FullScreen)) {
            fills ? window.showFullScreen() : window.showNormal();
        }
    };
    listen(preferences.changed, &window, fit_screen);
    fit_screen();
    return QGuiApplication::exec();
}

int play(const Launch& launch) {
    SessionRunner runner(Game::Host::standalone);
    auto& session = runner.session();
    auto& game = session.game();
    game.set_language(spoken_language().toStdString());
    const auto& pack = launch.pack;
    if (pack) {
        open_game(session, pack->content, launch);
    }
    const Speaker speaker(session);

    if (pack && launch.server) {
        session.offer_leaderboard(
            pack->manifest.hash(),
            std::make_unique<ranked::HttpLink>(
                *launch.server, ranked::GuestFile::claim(in_data_folder("leaderboards"), *launch.server)));
    }
    std::optional<LivePlay> live;
    if (launch.editor) {
        live.emplace(session, *launch.editor, pack ? std::optional(pack->content) : std::nullopt,
                     [&](const Snapshot& content) { open_game(session, content, launch); });
        if (!launch.pairing_code.isEmpty()) {
            live->pair(launch.pairing_code);
        }
    }
    PlayerWindow window(session);
    const auto name_window = [&] {
        const auto name = !live || live->has_content() ? to_qt(game.content().project()->name()) : "Creel";
        window.setTitle(live ? QCoreApplication::translate("Player", "%1 (live)").arg(name) : name);
    };
    listen_later(game.changed, &window, name_window);
    name_window();
    return show(window, session.preferences());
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
