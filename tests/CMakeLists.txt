find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)
# Debian's own, which has jsonschema.
find_program(CREEL_PYTHON python3 HINTS /usr/bin REQUIRED)

add_library(creel_test_support STATIC
    support/anglers.cpp support/fixtures.cpp support/lake.cpp support/models.cpp support/plain_solver.cpp
    support/acting_puzzles.cpp support/plain_mindless.cpp support/puzzles.cpp support/suite.cpp support/valley.cpp support/worlds.cpp)
target_link_libraries(creel_test_support PUBLIC Creel::pipeline Creel::starter Qt6::Test rapidcheck)
target_compile_definitions(creel_test_support PUBLIC
    CREEL_SOURCE_DIR="${PROJECT_SOURCE_DIR}" CREEL_BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
creel_configure(creel_test_support)

# The tests' own code builds much sooner without optimisation. Their support keeps it, for the benchmark.
add_compile_options(-O0)

# One executable for a layer, and one CTest test for each of its files.
function(creel_tests layer)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LINK;LAUNCHER")
    creel_program(${layer}_tests SOURCES ${arg_SOURCES} LINK creel_test_support ${arg_LINK})
    creel_join_all(${layer}_tests)
    set_target_properties(${layer}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
    foreach(source IN LISTS arg_SOURCES)
        if(source MATCHES "([a-z0-9_]+)_test\\.cpp$")
            add_test(NAME ${layer}.${CMAKE_MATCH_1} COMMAND ${arg_LAUNCHER} $<TARGET_FILE:${layer}_tests> ${CMAKE_MATCH_1})
            set_tests_properties(${layer}.${CMAKE_MATCH_1} PROPERTIES TIMEOUT 300)
        endif()
    endforeach()
endfunction()

creel_tests(content SOURCES
    content/art/animation_test.cpp
    content/art/gltf_drawing_test.cpp
    content/art/gltf_test.cpp
    content/art/sound_test.cpp
    content/check/art_checks_test.cpp
    content/check/map_checks_test.cpp
    content/check/structure_test.cpp
    content/check/table_checks_test.cpp
    content/model/acting_edits_test.cpp
    content/model/comments_test.cpp
    content/model/edits_test.cpp
    content/model/encodings_test.cpp
    content/model/json_test.cpp
    content/model/map_edits_test.cpp
    content/model/merge_test.cpp
    content/model/record_test.cpp
    content/model/texts_test.cpp
    content/pack/pack_test.cpp
    content/pack/zip_test.cpp
    content/reference/reference_test.cpp
    content/store/assets_test.cpp
    content/store/autosave_test.cpp
    support/headless_main.cpp
    content/store/project_folder_test.cpp)
target_link_libraries(content_tests PRIVATE Creel::reference PkgConfig::LIBZIP)
creel_tests(runtime SOURCES
    runtime/analysis/boss_proof_test.cpp
    runtime/analysis/bots_test.cpp
    runtime/analysis/design_test.cpp
    runtime/analysis/lake_odds_test.cpp
    runtime/analysis/mindless_test.cpp
    runtime/analysis/odds_test.cpp
    runtime/analysis/reach_test.cpp
    runtime/analysis/solver_test.cpp
    runtime/analysis/spot_checks_test.cpp
    runtime/core/acting_maps_test.cpp
    runtime/core/career_test.cpp
    runtime/core/dive_test.cpp
    runtime/core/duel_test.cpp
    runtime/core/tile_cast_test.cpp
    runtime/core/tile_rules_test.cpp
    runtime/pipeline/career_mutants_test.cpp
    runtime/pipeline/diff_cost_test.cpp
    runtime/pipeline/ids_test.cpp
    runtime/pipeline/released_test.cpp
    runtime/pipeline/starter_bosses_test.cpp
    runtime/pipeline/starter_career_test.cpp
    runtime/pipeline/switch_checks_test.cpp
    runtime/pipeline/switch_reports_test.cpp
    runtime/pipeline/tune_test.cpp
    runtime/replay/replay_test.cpp
    runtime/replay/saved_game_test.cpp
    support/headless_main.cpp
    runtime/replay/walkthrough_test.cpp)
# AddressSanitizer cannot start under a cap on address space.
if(NOT CREEL_SANITIZE)
    set(capped_tests app/memory_cap_test.cpp)
endif()
creel_tests(cli SOURCES
    app/boss_commands_test.cpp
    app/career_commands_test.cpp
    app/commands_test.cpp
    app/copy_command_test.cpp
    app/disk_faults_test.cpp
    app/find_command_test.cpp
    app/game_commands_test.cpp
    app/lab_commands_test.cpp
    app/lake_commands_test.cpp
    app/merge_command_test.cpp
    app/own_game_test.cpp
    app/reports_test.cpp
    app/safe_writes_test.cpp
    app/tune_commands_test.cpp
    support/headless_main.cpp
    ${capped_tests}
    LINK Creel::commands)
add_library(faulty_disk MODULE support/faulty_disk.cpp)
creel_configure(faulty_disk)
# It is loaded before a sanitizer's runtime is ready.
target_compile_options(faulty_disk PRIVATE -fno-sanitize=all -U_FORTIFY_SOURCE)
target_link_options(faulty_disk PRIVATE -fno-sanitize=all)
target_compile_definitions(creel_test_support PUBLIC CREEL_FAULTY_DISK="$<TARGET_FILE:faulty_disk>")
add_dependencies(cli_tests creel faulty_disk)
creel_use_qt(content_tests <QDir> <QObject> <QProcess> <QTemporaryDir> <QTest>)
creel_share_qt(runtime_tests content_tests)
creel_share_qt(cli_tests content_tests)

add_subdirectory(content/exchange/table)
add_subdirectory(content/exchange/tiled)
add_subdirectory(fuzz)
add_subdirectory(runtime/leaderboard)
add_subdirectory(runtime/session)
add_subdirectory(shipping)
add_subdirectory(wasm)
if(CREEL_WEB)
    add_subdirectory(web)
endif()

if(CREEL_GUI)
    add_subdirectory(translations)
    if(CREEL_WEB)
        set(browser_tests editor/browser_test.cpp runtime/leaderboard/support/browser.cpp)
    endif()
    creel_tests(editor SOURCES
        ${browser_tests}
        content/exchange/table/random_content.cpp
        editor/abroad_test.cpp
        editor/acting_maps_page_test.cpp
        editor/art_test.cpp
        editor/bait_page_test.cpp
        editor/boss_design_test.cpp
        editor/boss_page_test.cpp
        editor/career_pages_test.cpp
        editor/career_timeline_test.cpp
        editor/depth_page_test.cpp
        editor/document_test.cpp
        editor/fight_test.cpp
        editor/form_filter_test.cpp
        editor/idle_test.cpp
        editor/inspector_test.cpp
        editor/keyboard_test.cpp
        editor/languages_test.cpp
        editor/large_table_test.cpp
        editor/leaderboard_test.cpp
        editor/live_link_test.cpp
        editor/live_protocol_test.cpp
        editor/manual_test.cpp
        editor/many_records_test.cpp
        editor/map_exchange_test.cpp
        editor/map_page_test.cpp
        editor/no_3d_test.cpp
        editor/outside_changes_test.cpp
        editor/playtest_lab_test.cpp
        editor/recovery_test.cpp
        editor/shell_test.cpp
        editor/story_test.cpp
        editor/table_copy_test.cpp
        editor/table_exchange_test.cpp
        editor/table_page_test.cpp
        editor/tuning_test.cpp
        editor/tutorial_test.cpp
        runtime/player/player_window_test.cpp
        support/gui_main.cpp
        support/open_editor.cpp
        support/qt_input.cpp
        support/real_input.cpp
        support/robot.cpp
        support/waiting.cpp
        LINK Creel::window creel_server_support
        LAUNCHER "${PROJECT_SOURCE_DIR}/scripts/on-screen")
    creel_use_qt(editor_tests <QApplication> <QMainWindow> <QQuickView> <QTest>)
    add_dependencies(editor_tests creel creel-editor creel-player creel-server)
    # It steers a dive in real time, and so needs the cores to itself.
    set_tests_properties(editor.story PROPERTIES RUN_SERIAL ON)
endif()
