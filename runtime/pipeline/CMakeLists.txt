creel_layer(pipeline
    SOURCES
        balance/balance.cpp
        balance/shards.cpp
        check.cpp
        checks/career_findings.cpp
        checks/targets.cpp
        export.cpp
        export_game.cpp
        load.cpp
        report/asset_changes.cpp
        report/diff.cpp
        report/diff_effects.cpp
        report/fight_changes.cpp
        report/guide.cpp
        report/guide_folder.cpp
        report/json_schema.cpp
        report/leaves.cpp
        report/text_table.cpp
        saves/open_save.cpp
        saves/replay_files.cpp
        saves/save_file.cpp
        sibling_program.cpp
    PUBLIC Creel::replay Creel::store
    PRIVATE fmt::fmt)
