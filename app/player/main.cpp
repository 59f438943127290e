#include "runtime/pipeline/load.h"
#include "runtime/view/art/fish_thumbnail.h"
#include "runtime/view/graphics.h"
#include "runtime/view/player_window.h"
#include "runtime/view/text.h"

#include <QCommandLineParser>
#include <QDir>
#include <QGuiApplication>
#include <QIcon>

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

/// Needs no display, so that help and refusals also reach a script. Otherwise gives the exit status.
tl::expected<Pack, int> load_from_arguments(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.setApplicationDescription(
        QCoreApplication::translate("Player", "Plays a pack that Creel exported."));
    parser.addPositionalArgument(
        "PACK",
        QCoreApplication::translate("Player", "The pack; otherwise game.creelpack beside this program."),
        "[PACK]");
    parser.addHelpOption();
    parser.addVersionOption();
    if (!parser.parse(QCoreApplication::arguments()) || parser.positionalArguments().size() > 1) {
        return tl::unexpected(fail(parser.errorText() + '\n' + parser.helpText(), 2));
    }
    parser.process(application);
    const auto beside = QDir(QCoreApplication::applicationDirPath()).filePath("game.creelpack");
    return load_pack(parser.positionalArguments().value(0, beside)).map_error(refuse);
}

} // namespace

int main(int argc, char** argv) {
    QCoreApplication::setApplicationName("creel-player");
    QCoreApplication::setApplicationVersion(CREEL_VERSION);
    const auto pack = load_from_arguments(argc, argv);
    if (!pack) {
        return pack.error();
    }

    const QGuiApplication application(argc, argv);
    if (const auto fault = graphics_fault(); !fault.isEmpty()) {
        return fail(fault, 2);
    }
    Game game(Game::Host::standalone);
    const auto spots = pack->content.records(Spot::kind());
    game.set_content(pack->content, {.spot = spots.empty() ? "" : spots.front()->id()});
    PlayerWindow window(game);
    if (!window.fault().isEmpty()) {
        return fail(window.fault(), 2);
    }
    window.setTitle(to_qt(pack->manifest.name));
    window.setIcon(QPixmap::fromImage(fish_thumbnail({.shape = BodyShape::round}, {64, 64})));
    window.setMinimumSize({300, 300});
    window.resize(480, 720);
    window.show();
    return QGuiApplication::exec();
}
