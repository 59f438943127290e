#include "runtime/pipeline/export_game.h"

#include "content/model/json/json_writer.h"
#include "content/model/limits.h"
#include "content/store/disk.h"

#include <QDir>
#include <QVersionNumber>

#include <fmt/core.h>

#include <cerrno>

namespace creel {
namespace {

constexpr auto readme_name = "README.txt";
constexpr std::string_view readme_ending = "Creel wrote this file, and each export replaces it.\n";

struct PlayerProgram {
    std::string bytes;
    std::string version;
    std::string processor;
    std::string system;
    std::string qt_version;
    std::string packages;
};

/// From the stamp that `app/player/CMakeLists.txt` builds in. The player is not asked, since a build server
/// may lack its libraries.
Result<PlayerProgram> read_player(const QString& path) {
    constexpr std::string_view mark = "@(#)creel-player|";
    constexpr std::size_t longest_stamp = 4096;
    auto bytes = read_file(path, limits::pack_bytes);
    if (!bytes) {
        return io_failure(phrase("Cannot read the player %1: %2."), path.toStdString(), bytes.error().number);
    }
    // A player holds the bare mark too, as does every program with this code.
    for (auto at = bytes->find(mark); at != std::string::npos; at = bytes->find(mark, at + 1)) {
        const auto rest = bytes->substr(at + mark.size(), longest_stamp);
        const auto parts = QString::fromStdString(rest.substr(0, rest.find('\0'))).split('|');
        if (parts.size() == 5 && bytes->starts_with("\177ELF")) {
            return PlayerProgram{std::move(*bytes),      parts[0].toStdString(), parts[1].toStdString(),
                                 parts[2].toStdString(), parts[3].toStdString(), parts[4].toStdString()};
        }
    }
    return tl::unexpected(
        Failure{.message = {phrase("%1 is not Creel's player. Use the program creel-player."),
                            {path.toStdString()}}});
}

Result<> refuse_older(const PlayerProgram& player, const QString& path) {
    if (QVersionNumber::fromString(QString::fromStdString(player.version)) <
        QVersionNumber::fromString(QStringLiteral(CREEL_VERSION))) {
        return tl::unexpected(Failure{
            .message = {
                phrase(
                    "The player %1 is version %2, and may not play a pack of version %3. Use a newer player."),
                {path.toStdString(), player.version, CREEL_VERSION}}});
    }
    return {};
}

bool is_game_readme(const QString& path) {
    return with_lf(read_file(path, limits::record_bytes).value_or("")).ends_with(readme_ending);
}

std::string readme_text(const Manifest& pack, const PlayerProgram& player) {
    constexpr std::string_view text = R"({title}

To play, start creel-player. It opens the game.creelpack beside it, so keep
the two together. If no window opens, start it from a terminal, where it says
what is missing.

WHAT IT NEEDS

- Linux on {processor}, with X11 or XWayland.
- OpenGL 3.3, from a graphics driver or from Mesa. It needs no GPU.
- Qt {qt} and the other libraries of {system},
  for which the player was built. They are not in this folder. To get them:

    sudo apt install {packages}

LICENCE

The player uses Qt Quick 3D, which is available under GPL-3.0 or a commercial
Qt licence. Whoever passes this game on must meet the GPL, which includes
offering the player's source, or hold that licence. The player's font is Cabin,
by Pablo Impallari and Igino Marini, under the SIL Open Font License 1.1.


Player: creel-player {version}
Content hash: {hash}

{ending})";
    return fmt::format(text,
                       fmt::arg("title", pack.version.empty() ? pack.name : pack.name + ' ' + pack.version),
                       fmt::arg("processor", player.processor), fmt::arg("qt", player.qt_version),
                       fmt::arg("system", player.system), fmt::arg("packages", player.packages),
                       fmt::arg("version", player.version), fmt::arg("hash", pack.hash()),
                       fmt::arg("ending", readme_ending));
}

} // namespace

Result<Exported> export_game(const Snapshot& content, const QString& folder, const QString& player,
                             const ExportOptions& options, const Progress& progress) {
    if (folder.isEmpty()) {
        return io_failure(phrase("Cannot write %1: %2."), "\"\"", ENOENT);
    }
    const QDir place(folder);
    return read_player(player).and_then([&](const PlayerProgram& program) {
        const auto companions = [&](const Manifest& pack) {
            const auto is_player = [](const QString& path) { return read_player(path).has_value(); };
            return std::vector<Output>{
                {place.filePath(readme_name), readme_text(pack, program), is_game_readme},
                {place.filePath("creel-player"), program.bytes, is_player, true}};
        };
        return refuse_older(program, player).and_then([&] {
            return export_pack(content, place.filePath(game_pack_name), options, progress, companions);
        });
    });
}

} // namespace creel
