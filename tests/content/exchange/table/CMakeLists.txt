creel_tests(table SOURCES
    "${PROJECT_SOURCE_DIR}/tests/support/headless_main.cpp"
    imported.cpp
    number_format_test.cpp
    random_content.cpp
    table_cases_test.cpp
    table_commands_test.cpp
    table_doubts_test.cpp
    table_files_test.cpp
    table_import_test.cpp
    table_round_trip_test.cpp
    xlsx_test.cpp
    LINK Creel::table)
set_target_properties(table_tests PROPERTIES AUTOMOC ON)
add_dependencies(table_tests creel)
