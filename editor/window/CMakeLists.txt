creel_layer(window
    SOURCES
        command_palette.cpp
        dock_layouts.cpp
        files/dropped_file.cpp
        files/export_dialog.cpp
        files/export_dialog.h
        files/map_exchange.cpp
        files/merge_dialog.cpp
        files/new_project_dialog.cpp
        files/new_project_dialog.h
        files/notice_bar.cpp
        files/outside_changes.cpp
        files/outside_changes.h
        files/project_files.cpp
        files/project_files.h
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
        main_window.cpp
        main_window.h
        main_window_menus.cpp
        page_tabs.cpp
        page_tabs.h
        welcome_page.cpp
        welcome_page.h
    PUBLIC Creel::panels
    PRIVATE Creel::reference Creel::starter Creel::web_export)
creel_share_qt(creel_window creel_widgets)

file(GLOB manual CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/docs/*.md" "${PROJECT_SOURCE_DIR}/docs/images/*.png")
qt_add_resources(creel_window manual PREFIX / BASE "${PROJECT_SOURCE_DIR}" FILES ${manual})
