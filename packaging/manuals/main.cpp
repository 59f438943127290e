// Writes a program's man pages and shell completion during the build: creel-manuals PROGRAM FOLDER

#include "content/store/disk.h"
#include "packaging/manuals/completion.h"
#include "packaging/manuals/man_page.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QProcess>

#include <iostream>
#include <map>

namespace creel::manuals {
namespace {

Usage usage_of(const QString& program) {
    const auto name = QFileInfo(program).fileName();
    if (name == "creel") {
        return usage_of_creel();
    }
    if (name == "creel-server") {
        return usage_of_server();
    }
    QProcess process;
    process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    process.start(program, {"--help"});
    process.waitForFinished();
    return usage_from_help(name, QString::fromUtf8(process.readAllStandardOutput()));
}

/// By path under `share/`.
std::map<QString, QString> files_for(const Usage& program) {
    const auto& name = program.name;
    std::map<QString, QString> files{
        {"man/man1/" + name + ".1",
         man_page(program, name, {"creel", "creel-editor", "creel-player", "creel-server"})},
        {"bash-completion/completions/" + name, bash_completion(program)},
        {"zsh/vendor-completions/_" + name, zsh_completion(program)},
        {"fish/vendor_completions.d/" + name + ".fish", fish_completion(program)}};
    for (const auto& command : program.commands) {
        files["man/man1/" + name + '-' + command.name + ".1"] =
            man_page(command, name + ' ' + command.name, {name});
    }
    return files;
}

int write_manuals(const QString& program, const QString& folder) {
    const auto usage = usage_of(program);
    if (usage.options.empty()) {
        std::cerr << program.toStdString() << " --help lists no options.\n";
        return 1;
    }
    for (const auto& [name, text] : files_for(usage)) {
        const auto path = folder + '/' + name;
        const auto bytes = text.toStdString();
        const auto written =
            make_folder(QFileInfo(path).path()).and_then([&] { return write_new_file(path, bytes); });
        if (!written) {
            std::cerr << written.error().message.text() << '\n';
            return 1;
        }
    }
    return 0;
}

} // namespace
} // namespace creel::manuals

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const auto words = QCoreApplication::arguments();
    if (words.size() != 3) {
        std::cerr << "Usage: creel-manuals PROGRAM FOLDER\n";
        return 2;
    }
    return creel::manuals::write_manuals(words[1], words[2]);
}
