# They need no display.
creel_tests(session SOURCES
    ../../support/headless_main.cpp
    acting_fight_test.cpp
    career_play_test.cpp
    devices_test.cpp
    free_play_test.cpp
    leaderboard_client_test.cpp
    moved_save_test.cpp
    ranked_play_test.cpp
        comfort_test.cpp
    saved_cast_test.cpp
    scenery_test.cpp
    slips_test.cpp
    telling_test.cpp
    session_driver.cpp
    LINK Creel::leaderboard_client creel_server_support)
creel_use_qt(session_tests <QDir> <QObject> <QTemporaryDir> <QTest>)
