#include "app/cli/output.h"
#include "runtime/pipeline/export_game.h"
#include "runtime/pipeline/load.h"
#include "runtime/pipeline/sibling_program.h"
#include "runtime/web_export/export_web.h"
#include "runtime/web_export/web_files.h"

#include <QDir>

#include <fmt/core.h>

namespace creel::cli {
namespace {

constexpr Parameter strict_export_flag{"--strict", "Refuse on warnings too"};
constexpr Parameter set_version_option{"--set-version", "The version for the pack; the project keeps its own",
                                       "V"};

ExportOptions export_options(const Arguments& arguments, const LoadedContent& loaded) {
    ExportOptions options{
        .strict = arguments.has("--strict"), .strays = loaded.strays, .force = force_asked(arguments)};
    if (arguments.has("--set-version")) {
        options.version = QString::fromStdString(arguments.text("--set-version")).toStdString();
    }
    return options;
}

Answer export_answer(const Exported& exported, const std::string& pack) {
    const auto& manifest = exported.manifest;
    return {.text = fmt::format("Exported {} to {}\nhash {}\n", counted(manifest.record_count(), "record"),
                                printable(pack), manifest.hash()),
            .json = Value::Object{{"hash", manifest.hash()},
                                  {"file", pack},
                                  {"findings", findings_json(exported.findings)}},
            .remarks = findings_text(exported.findings)};
}

Result<Answer> run_export(const Arguments& arguments) {
    return load_content(arguments.path("PROJECT"))
        .and_then([&arguments](const LoadedContent& loaded) {
            return export_pack(loaded.content, arguments.path("--output"), export_options(arguments, loaded));
        })
        .map([&arguments](const Exported& exported) {
            return export_answer(exported, arguments.text("--output"));
        });
}

Result<Answer> run_export_game(const Arguments& arguments) {
    const auto folder = arguments.path("--output");
    const auto player =
        arguments.has("--player")
            ? Result<QString>(arguments.path("--player"))
            : find_sibling(
                  "creel-player",
                  phrase(
                      "%1 is neither beside creel nor on the PATH. Install the package %2, or name the program with --player."));
    if (!player) {
        return tl::unexpected(player.error());
    }
    return load_content(arguments.path("PROJECT"))
        .and_then([&](const LoadedContent& loaded) {
            return export_game(loaded.content, folder, *player, export_options(arguments, loaded));
        })
        .map([&folder](const Exported& exported) {
            auto answer = export_answer(exported, QDir(folder).filePath(game_pack_name).toStdString());
            answer.text +=
                "The creel-player beside it starts the game, and README.txt says what that needs.\n";
            answer.json["folder"] = folder.toStdString();
            return answer;
        });
}

Result<Answer> run_export_web(const Arguments& arguments) {
    const auto output = arguments.path("--output");
    return load_content(arguments.path("PROJECT"))
        .and_then([&](const LoadedContent& loaded) {
            return export_web(loaded.content, output, export_options(arguments, loaded));
        })
        .map([&output](const Exported& exported) {
            auto answer = export_answer(exported, output.toStdString());
            if (web_form_of(output) == WebForm::folder) {
                answer.text += "Put the folder on any web host. Its index.html starts the game.\n";
                answer.json["file"] = QDir(output).filePath(web_files::page).toStdString();
                answer.json["folder"] = output.toStdString();
            }
            return answer;
        });
}

} // namespace

Command export_command() {
    return {"export",
            "Check a project, then write its pack",
            {project_or_pack,
             {"-o,--output", "The pack to write, such as game.creelpack", "FILE", true},
             strict_export_flag,
             set_version_option,
             force_flag},
            run_export};
}

Command export_game_command() {
    return {"export-game",
            "Check a project, then write a folder with the player and its pack",
            {project_or_pack,
             {"-o,--output", "The game's folder", "DIR", true},
             {"--player", "The creel-player to copy; otherwise the one beside creel, or on the PATH", "FILE"},
             strict_export_flag,
             set_version_option,
             force_flag},
            run_export_game};
}

Command export_web_command() {
    return {"export-web",
            "Check a project, then write its game for web browsers",
            {project_or_pack,
             {"-o,--output", "A folder for a web host, NAME.zip for itch.io, or NAME.html for one file",
              "DIR", true},
             strict_export_flag,
             set_version_option,
             force_flag},
            run_export_web};
}

} // namespace creel::cli
