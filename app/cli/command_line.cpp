#include "app/cli/command_line.h"

#include <CLI/CLI.hpp>

namespace creel::cli {
namespace {

void declare(CLI::App& parser, const Parameter& parameter, Arguments& arguments) {
    const std::string names(parameter.names);
    const std::string help(parameter.help);
    const auto store = [&arguments, name = names.substr(names.rfind(',') + 1)](const std::string& value) {
        arguments.set(name, value);
    };
    const bool is_argument = !names.starts_with('-');
    if (parameter.repeats) {
        parser
            .add_option_function<std::vector<std::string>>(
                names,
                [&arguments, names](const std::vector<std::string>& words) {
                    arguments.set_list(names, words);
                },
                help)
            ->type_name(std::string(parameter.value))
            ->allow_extra_args(is_argument)
            ->required(is_argument);
    } else if (!is_argument && parameter.value.empty()) {
        parser.add_flag_callback(names, [store] { store(""); }, help);
    } else {
        parser.add_option_function<std::string>(names, store, help)
            ->type_name(std::string(parameter.value))
            ->required(is_argument || parameter.required);
    }
}

} // namespace

tl::expected<Invocation, Status> parse_command_line(std::span<const Command> commands, int count,
                                                    const char* const* words) {
    CLI::App parser(std::string(program_summary), "creel");
    parser.set_version_flag("--version", "creel " CREEL_VERSION);
    parser.footer(std::string(exit_statuses));
    parser.require_subcommand(0, 1);
    Invocation invocation;
    for (const auto& command : commands) {
        auto* own = parser.add_subcommand(std::string(command.name), std::string(command.summary));
        own->callback([&invocation, &command] { invocation.command = &command; });
        for (const auto& parameter : command.parameters) {
            declare(*own, parameter, invocation.arguments);
        }
        declare(*own, json_flag, invocation.arguments);
    }
    try {
        parser.parse(count, words);
    } catch (const CLI::ParseError& error) {
        return tl::unexpected(parser.exit(error) == 0 ? Status::success : Status::usage_or_io);
    }
    if (invocation.command == nullptr) {
        std::cerr << parser.help();
        return tl::unexpected(Status::usage_or_io);
    }
    return invocation;
}

} // namespace creel::cli
