#include "app/player/launch.h"

#include "runtime/language/language.h"
#include "runtime/language/text.h"
#include "runtime/leaderboard/client/address.h"
#include "runtime/pipeline/export_game.h"
#include "runtime/pipeline/load.h"

#include <QCommandLineParser>
#include <QDir>
#include <QStandardPaths>

#include <iostream>

namespace creel::player {
namespace {

struct Player {
    Q_DECLARE_TR_FUNCTIONS(Player)
};

int refuse(const Failure& failure) {
    for (const auto& finding : failure.findings) {
        std::cerr << translation()(with_place(finding)) << " [" << finding.code.name << "]\n";
    }
    return fail(translated(failure.message), failure.cause == Failure::Cause::content ? 1 : 2);
}

void declare_options(QCommandLineParser& parser) {
    parser.setApplicationDescription(Player::tr("Plays a pack that Creel exported."));
    parser.addPositionalArgument(
        "PACK", Player::tr("The pack; otherwise game.creelpack beside this program."), "[PACK]");
    parser.addOption({"save", Player::tr("The saved game; otherwise one in your data folder."), "FILE"});
    parser.addOption({"server", Player::tr("A leaderboard, for ranked dives."), "URL"});
    parser.addOption(
        {"live", Player::tr("An editor whose edits arrive as you play. It needs no pack."), "HOST:PORT"});
    parser.addOption(
        {"code", Player::tr("The live link's pairing code; otherwise it is asked for."), "CODE"});
    parser.addOption({"language",
                      Player::tr("A language, such as de; otherwise the one chosen last, or the system's."),
                      "CODE"});
    parser.addHelpOption();
    parser.addVersionOption();
}

} // namespace

/// Unreleased content gets a save of its own.
SaveFile Launch::save_for(const Snapshot& content) const {
    return save.isEmpty() ? SaveFile::usual(in_data_folder({}), content, editor.has_value()) : SaveFile(save);
}

tl::expected<Launch, int> launch_from_arguments(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    speak(saved_language());
    QCommandLineParser parser;
    declare_options(parser);
    if (!parser.parse(QCoreApplication::arguments()) || parser.positionalArguments().size() > 1) {
        return tl::unexpected(fail(parser.errorText() + '\n' + parser.helpText(), 2));
    }
    parser.process(application);
    Launch launch{.save = parser.value("save"),
                  .editor = LiveAddress::parse(parser.value("live")),
                  .pairing_code = parser.value("code"),
                  .language = parser.isSet("language") ? parser.value("language") : saved_language()};
    if (parser.isSet("live") && !launch.editor) {
        return tl::unexpected(
            fail(Player::tr("--live is \"%1\", but must be HOST:PORT, such as 127.0.0.1:7461.")
                     .arg(parser.value("live")),
                 2));
    }
    if (parser.isSet("server")) {
        const auto address = leaderboard_address(parser.value("server"));
        if (!address) {
            return tl::unexpected(fail(translated(address.error()), 2));
        }
        launch.server = address->root;
    }
    const auto beside = QDir(QCoreApplication::applicationDirPath()).filePath(game_pack_name);
    if (launch.editor && !launch.server && parser.positionalArguments().isEmpty() && !QFile::exists(beside)) {
        return launch;
    }
    return load_pack(parser.positionalArguments().value(0, beside))
        .map_error(refuse)
        .map([&launch](const Pack& pack) {
            launch.pack = pack;
            return launch;
        });
}

void warn(const QString& reason) {
    std::cerr << "creel-player: " << reason.toStdString() << '\n';
}

int fail(const QString& reason, int status) {
    warn(reason);
    return status;
}

QString in_data_folder(const QString& name) {
    return QDir(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation)).filePath(name);
}

} // namespace creel::player
