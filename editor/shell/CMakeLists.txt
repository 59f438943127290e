creel_layer(shell
    SOURCES
        changes_view.cpp
        command_palette.cpp
        export_dialog.cpp
        export_dialog.h
        main_window.cpp
        main_window.h
        menus.cpp
        new_project_dialog.cpp
        new_project_dialog.h
        page_tabs.cpp
        page_tabs.h
        path_box.cpp
        play_controls.cpp
        playtest/lab.cpp
        playtest/playtests_panel.cpp
        playtest/playtests_panel.h
        playtest/scenario_dialog.cpp
        playtest/timeline.cpp
        playtest/timeline_panel.cpp
        preview_panel.cpp
        preview_panel.h
        problems_panel.cpp
        problems_panel.h
        project_files.cpp
        project_files.h
        project_tree.cpp
        project_tree.h
        proof_progress.cpp
        tree_model.cpp
        welcome_page.cpp
        welcome_page.h
    PUBLIC Creel::pages
    PRIVATE Creel::starter)
creel_share_qt(creel_shell creel_common)
