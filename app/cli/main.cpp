#include "app/cli/command_line.h"
#include "app/cli/output.h"
#include "content/system/process.h"

int main(int argc, char** argv) {
    using namespace creel::cli;
    creel::system::explain_limits();
    const auto commands = all_commands();
    const auto invocation = parse_command_line(commands, argc, argv);
    if (!invocation) {
        return static_cast<int>(invocation.error());
    }
    const auto& [command, arguments] = *invocation;
    return static_cast<int>(print(command->run(arguments), arguments.has("--json")));
}
