#include "app/cli/command_line.h"
#include "app/cli/output.h"

#include <csignal>

int main(int argc, char** argv) {
    using namespace creel::cli;
    // Past a quota on file size, a write should fail with a message rather than kill the program.
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
    const auto commands = all_commands();
    const auto invocation = parse_command_line(commands, argc, argv);
    if (!invocation) {
        return static_cast<int>(invocation.error());
    }
    const auto& [command, arguments] = *invocation;
    return static_cast<int>(print(command->run(arguments), arguments.has("--json")));
}
