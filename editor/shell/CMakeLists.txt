creel_layer(shell
    SOURCES
        changes_view.cpp
        command_palette.cpp
        export_dialog.cpp
        export_dialog.h
        files/dropped_file.cpp
        files/map_exchange.cpp
        files/merge_dialog.cpp
        files/notice_bar.cpp
        files/outside_changes.cpp
        files/outside_changes.h
        files/recovery.cpp
        help/help.cpp
        help/manual.cpp
        help/manual_view.cpp
        help/manual_view.h
        help/manual_window.cpp
        help/topics.cpp
        help/typeset.cpp
        language_menu.cpp
        layout_keys.cpp
        live/live_link.cpp
        live/live_link.h
        live/live_panel.cpp
        live/live_panel.h
        main_window.cpp
        main_window.h
        main_window_menus.cpp
        menus.cpp
        new_project_dialog.cpp
        new_project_dialog.h
        page_tabs.cpp
        page_tabs.h
        path_box.cpp
        play_controls.cpp
        playtest/board_dialog.cpp
        playtest/lab.cpp
        playtest/local_server.cpp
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
    PUBLIC Creel::player Creel::live Creel::pages
    PRIVATE Creel::leaderboard_client Creel::reference Creel::starter)
creel_share_qt(creel_shell creel_common)

file(GLOB manual CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/docs/*.md" "${PROJECT_SOURCE_DIR}/docs/images/*.png")
qt_add_resources(creel_shell manual PREFIX / BASE "${PROJECT_SOURCE_DIR}" FILES ${manual})
