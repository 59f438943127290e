#include "content/model/id.h"
#include "runtime/net/board/board_address.h"
#include "runtime/pipeline/load.h"
#include "runtime/view/art/fish_thumbnail.h"
#include "runtime/view/graphics.h"
#include "runtime/view/player_window.h"
#include "runtime/view/ranked/ranked_play.h"
#include "runtime/view/sound/speaker.h"
#include "runtime/view/text.h"

#include <QCommandLineParser>
#include <QCryptographicHash>
#include <QDir>
#include <QGuiApplication>
#include <QIcon>
#include <QStandardPaths>

#include <iostream>

namespace {

using namespace creel;

int fail(const QString& reason, int status) {
    std::cerr << "creel-player: " << reason.toStdString() << '\n';
    return status;
}

int refuse(const Failure& failure) {
    for (const auto& finding : failure.findings) {
        std::cerr << with_place(finding).toStdString() << " [" << finding.code << "]\n";
    }
    return fail(translated(failure.message), failure.cause == Failure::Cause::content ? 1 : 2);
}

struct Launch {
    Pack pack;
    QString save;
    std::optional<QUrl> server;
};

QString in_data_folder(const QString& name) {
    return QDir(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation)).filePath(name);
}

/// By the game's name, so that every version of a game finds it.
QString usual_save(const std::string& name) {
    const auto digest =
        QCryptographicHash::hash(QByteArray::fromStdString(name), QCryptographicHash::Sha256).toHex().left(8);
    return in_data_folder(QStringLiteral("%1-%2.creelsave").arg(to_qt(id_from_name(name, "game")), digest));
}

/// Needs no display, so that help and refusals also reach a script. Otherwise gives the exit status.
tl::expected<Launch, int> load_from_arguments(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.setApplicationDescription(
        QCoreApplication::translate("Player", "Plays a pack that Creel exported."));
    parser.addPositionalArgument(
        "PACK",
        QCoreApplication::translate("Player", "The pack; otherwise game.creelpack beside this program."),
        "[PACK]");
    parser.addOption(
        {"save", QCoreApplication::translate("Player", "The saved game; otherwise one in your data folder."),
         "FILE"});
    parser.addOption(
        {"server", QCoreApplication::translate("Player", "A leaderboard, for ranked dives."), "URL"});
    parser.addHelpOption();
    parser.addVersionOption();
    if (!parser.parse(QCoreApplication::arguments()) || parser.positionalArguments().size() > 1) {
        return tl::unexpected(fail(parser.errorText() + '\n' + parser.helpText(), 2));
    }
    parser.process(application);
    std::optional<QUrl> server;
    if (parser.isSet("server")) {
        const auto address = board_address(parser.value("server"));
        if (!address) {
            return tl::unexpected(fail(translated(address.error()), 2));
        }
        server = address->root;
    }
    const auto beside = QDir(QCoreApplication::applicationDirPath()).filePath("game.creelpack");
    return load_pack(parser.positionalArguments().value(0, beside))
        .map_error(refuse)
        .map([&](const Pack& pack) {
            return Launch{pack, parser.isSet("save") ? parser.value("save") : usual_save(pack.manifest.name),
                          server};
        });
}

} // namespace

int main(int argc, char** argv) {
    QCoreApplication::setOrganizationName("creel");
    QCoreApplication::setApplicationName("creel-player");
    QCoreApplication::setApplicationVersion(CREEL_VERSION);
    const auto launch = load_from_arguments(argc, argv);
    if (!launch) {
        return launch.error();
    }
    const auto& [manifest, content] = launch->pack;

    const QGuiApplication application(argc, argv);
    if (const auto fault = graphics_fault(); !fault.isEmpty()) {
        return fail(fault, 2);
    }
    Game game(Game::Host::standalone);
    if (const auto spots = content.records(Spot::kind()); is_sandbox(content)) {
        game.set_content(content, {.spot = spots.empty() ? "" : spots.front()->id()});
    } else {
        game.journey().open(content, SaveFile(launch->save));
    }
    const Speaker speaker(game);
    const auto& server = launch->server;
    const auto ranked =
        server ? std::make_unique<RankedPlay>(game, manifest.hash(), *server, in_data_folder("leaderboards"))
               : nullptr;
    PlayerWindow window(game, ranked.get());
    if (!window.fault().isEmpty()) {
        return fail(window.fault(), 2);
    }
    window.setTitle(to_qt(manifest.name));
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
