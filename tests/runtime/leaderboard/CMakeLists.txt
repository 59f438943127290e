# For the player's tests and the benchmark too.
add_library(creel_server_support STATIC
    support/diver.cpp support/http_client.cpp support/postgres.cpp support/server_process.cpp)
target_link_libraries(creel_server_support PUBLIC Creel::leaderboard creel_test_support)
creel_configure(creel_server_support)
# The benchmark's clients share the cores with the server, so they keep the optimisation that tests go without.
get_target_property(support_options creel_server_support COMPILE_OPTIONS)
list(REMOVE_ITEM support_options -O0)
set_target_properties(creel_server_support PROPERTIES COMPILE_OPTIONS "${support_options}")
add_dependencies(creel_server_support creel-server)

creel_tests(leaderboard SOURCES
    ../../app/server_command_test.cpp
    ../../support/headless_main.cpp
    database/durability_test.cpp
    http/connection_test.cpp
    http/protocol_test.cpp
    runs/ranked_test.cpp
    service/leaders_page_test.cpp
    service/ranking_test.cpp
    service/start_test.cpp
    service/submit_test.cpp
    support/browser.cpp
    support/server_fixture.cpp
    LINK creel_server_support)
creel_use_qt(leaderboard_tests <QDir> <QObject> <QProcess> <QTemporaryDir> <QTest>)
add_dependencies(leaderboard_tests creel)
