#pragma once

#include "app/cli/command.h"

namespace creel::cli {

struct Invocation {
    const Command* command = nullptr;
    Arguments arguments;
};

/// The command that was asked for. Otherwise prints the help, the version or what is wrong, and gives the
/// exit status.
tl::expected<Invocation, Status> parse_command_line(std::span<const Command> commands, int count,
                                                    const char* const* words);

/// The same for a program without commands. Of an option that is given twice, the last counts.
tl::expected<Arguments, Status> parse_command_line(const Program& program, int count,
                                                   const char* const* words);

} // namespace creel::cli
