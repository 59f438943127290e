creel_layer(pipeline
    SOURCES
        balance.cpp
        check.cpp
        export.cpp
        export_game.cpp
        load.cpp
        open_save.cpp
        playtest/bug_report.cpp
        playtest/input_lines.cpp
        playtest/reenactor.cpp
        playtest/replay.cpp
        report/diff.cpp
        report/diff_effects.cpp
        report/guide.cpp
        report/guide_folder.cpp
        report/json_schema.cpp
        report/leaves.cpp
        report/text_table.cpp
        save_file.cpp
        saved_game.cpp
        saved_values.cpp
        shards.cpp
        sibling_program.cpp
        targets.cpp
    PUBLIC Creel::analysis Creel::check Creel::store
    PRIVATE fmt::fmt)
