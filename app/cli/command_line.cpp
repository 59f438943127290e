#include "app/cli/command_line.h"

#include <CLI/CLI.hpp>

namespace creel::cli {
namespace {

void declare(CLI::App& parser, const Parameter& parameter, Arguments& arguments) {
    const std::string names(parameter.names);
    const auto help = parameter.full_help();
    const auto store = [&arguments, name = names.substr(names.rfind(',') + 1)](const std::string& value) {
        arguments.set(name, value);
    };
    if (!parameter.fallback.empty()) {
        store(std::string(parameter.fallback));
    }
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
            ->take_all()
            ->required(is_argument);
    } else if (!is_argument && parameter.value.empty()) {
        parser.add_flag_callback(names, [store] { store(""); }, help);
    } else {
        parser.add_option_function<std::string>(names, store, help)
            ->type_name(std::string(parameter.value))
            ->required((is_argument && !parameter.is_optional) || parameter.required);
    }
}

tl::expected<void, Status> parse(CLI::App& parser, int count, const char* const* words) {
    try {
        parser.parse(count, words);
    } catch (const CLI::ParseError& error) {
        const bool is_answered = parser.exit(error) == 0 && std::cout.flush();
        return tl::unexpected(is_answered ? Status::success : Status::usage_or_io);
    }
    return {};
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
    if (const auto parsed = parse(parser, count, words); !parsed) {
        return tl::unexpected(parsed.error());
    }
    if (invocation.command == nullptr) {
        std::cerr << parser.help();
        return tl::unexpected(Status::usage_or_io);
    }
    return invocation;
}

tl::expected<Arguments, Status> parse_command_line(const Program& program, int count,
                                                   const char* const* words) {
    CLI::App parser{std::string(program.summary), std::string(program.name)};
    parser.set_version_flag("--version", std::string(program.name) + " " CREEL_VERSION);
    parser.footer(std::string(program.exit_statuses));
    parser.option_defaults()->take_last();
    Arguments arguments;
    for (const auto& parameter : program.parameters) {
        declare(parser, parameter, arguments);
    }
    return parse(parser, count, words).map([&arguments] { return arguments; });
}

} // namespace creel::cli
