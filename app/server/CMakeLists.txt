creel_program(creel-server
    SOURCES main.cpp options.cpp ../cli/output.cpp
    LINK Creel::command_line Creel::leaderboard fmt::fmt)
