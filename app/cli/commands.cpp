#include "app/cli/command.h"

namespace creel::cli {

std::vector<Command> all_commands() {
    return {new_command(),         check_command(),        export_command(),       export_game_command(),
            export_web_command(),  verify_command(),       show_command(),         find_command(),
            fmt_command(),         rename_command(),       copy_command(),         merge_command(),
            schema_command(),      odds_command(),         solve_command(),        generate_command(),
            simulate_command(),    career_command(),       sweep_command(),        tune_command(),
            walkthrough_command(), replay_command(),       test_command(),         diff_command(),
            docs_command(),        import_table_command(), export_table_command(), import_map_command(),
            export_map_command()};
}

} // namespace creel::cli
