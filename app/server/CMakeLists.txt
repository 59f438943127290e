creel_program(creel-server
    SOURCES main.cpp options.cpp web_folder.cpp ../cli/output.cpp
    LINK Creel::command_line Creel::leaderboard fmt::fmt)
