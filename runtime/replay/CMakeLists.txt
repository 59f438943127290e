creel_layer(replay
    SOURCES
        bug_report.cpp
        input_lines.cpp
        plain_text.cpp
        ranked_dive.cpp
        replay.cpp
        replay_runner.cpp
        saved_game.cpp
        saved_values.cpp
        scenarios.cpp
        walkthrough_lines.cpp
        walkthrough_text.cpp
    PUBLIC Creel::analysis Creel::check Creel::pack
    PRIVATE fmt::fmt)
