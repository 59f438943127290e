#include "app/cli/command_line.h"
#include "app/cli/output.h"

#include <csignal>

int main(int argc, char** argv) {
    using namespace creel::cli;
    // Past a quota on file size, a write should fail with a message rather than kill the program.
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
    const std::vector commands{
        new_command(),          check_command(),      export_command(),     verify_command(),
        show_command(),         fmt_command(),        rename_command(),     odds_command(),
        solve_command(),        simulate_command(),   career_command(),     replay_command(),
        test_command(),         diff_command(),       docs_command(),       import_table_command(),
        export_table_command(), import_map_command(), export_map_command(), schema_command()};
    const auto invocation = parse_command_line(commands, argc, argv);
    if (!invocation) {
        return static_cast<int>(invocation.error());
    }
    const auto& [command, arguments] = *invocation;
    return static_cast<int>(print(command->run(arguments), arguments.has("--json")));
}
