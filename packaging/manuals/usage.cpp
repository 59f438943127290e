#include "packaging/manuals/usage.h"

#include "app/cli/command.h"
#include "app/server/flags.h"

#include <QRegularExpression>

namespace creel::manuals {
namespace {

QString text_of(std::string_view text) {
    return QString::fromUtf8(text.data(), std::ssize(text));
}

Entry help_flag() {
    return {.names = {"-h", "--help"}, .help = "Print the help"};
}

Entry version_flag() {
    return {.names = {"--version"}, .help = "Print the version"};
}

void add_parameter(Usage& usage, const cli::Parameter& parameter) {
    const bool is_argument = !parameter.names.starts_with('-');
    (is_argument ? usage.arguments : usage.options)
        .push_back({text_of(parameter.names).split(','), text_of(parameter.value),
                    text_of(parameter.full_help()),
                    (is_argument && !parameter.is_optional) || parameter.required, parameter.repeats});
}

} // namespace

Usage usage_of_creel() {
    Usage program{.name = "creel",
                  .summary = text_of(cli::program_summary),
                  .options = {help_flag(), version_flag()},
                  .exit_statuses = text_of(cli::exit_statuses)};
    for (const auto& command : cli::all_commands()) {
        Usage usage{.name = text_of(command.name),
                    .summary = text_of(command.summary),
                    .exit_statuses = program.exit_statuses};
        for (const auto& parameter : command.parameters) {
            add_parameter(usage, parameter);
        }
        add_parameter(usage, cli::json_flag);
        usage.options.push_back(help_flag());
        program.commands.push_back(std::move(usage));
    }
    return program;
}

Usage usage_of_server() {
    const auto program = leaderboard::server_program();
    Usage usage{.name = text_of(program.name),
                .summary = text_of(program.summary),
                .exit_statuses = text_of(program.exit_statuses)};
    for (const auto& parameter : program.parameters) {
        add_parameter(usage, parameter);
    }
    usage.options.insert(usage.options.end(), {help_flag(), version_flag()});
    return usage;
}

Usage usage_from_help(const QString& program, const QString& help) {
    // A row such as `  -h, --help <VALUE>  Words`, and the lines that its words are wrapped onto.
    const QRegularExpression row(R"((?m)^  ((?:\S+, )*\S+)(?: <(\S+)>)? +(.*(?:\n {4,}.*)*))");
    const auto lines = help.split('\n');
    Usage usage{
        .name = program, .summary = lines.value(1), .exit_statuses = lines.filter("Exit status:").value(0)};
    for (const auto& found : row.globalMatch(help)) {
        Entry entry{found.captured(1).split(", "), found.captured(2), found.captured(3).simplified()};
        const bool is_argument = !entry.names.constFirst().startsWith('-');
        entry.required = is_argument && !lines.constFirst().contains('[' + entry.names.constFirst() + ']');
        (is_argument ? usage.arguments : usage.options).push_back(std::move(entry));
    }
    return usage;
}

} // namespace creel::manuals
