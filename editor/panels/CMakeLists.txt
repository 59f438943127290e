pkg_check_modules(QRCODEGEN REQUIRED qrcodegencpp)

creel_layer(panels
    SOURCES
        browser/browser_dialog.cpp
        browser/browser_dialog.h
        browser/game_server.cpp
        browser/qr_picture.cpp
        changes_view.cpp
        live/live_link.cpp
        live/live_link.h
        live/live_panel.cpp
        live/live_panel.h
        play_controls.cpp
        playtest/career_steps.cpp
        playtest/count_picker.cpp
        playtest/coverage_list.cpp
        playtest/leaderboard_dialog.cpp
        playtest/local_server.cpp
        playtest/playtest_actions.cpp
        playtest/playtests_panel.cpp
        playtest/playtests_panel.h
        playtest/scenario_dialog.cpp
        playtest/timeline.cpp
        playtest/timeline_panel.cpp
        preview_panel.cpp
        preview_panel.h
        problems_panel.cpp
        problems_panel.h
        project_tree.cpp
        project_tree.h
        proof_progress.cpp
        record_tree_view.cpp
        tree_model.cpp
    PUBLIC Creel::live Creel::pages Creel::player
    PRIVATE Creel::http Creel::leaderboard_client Creel::web_export ${QRCODEGEN_LINK_LIBRARIES})
creel_share_qt(creel_panels creel_widgets)
