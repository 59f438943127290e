creel_tests(tiled
    SOURCES
        ../../../support/headless_main.cpp
        acting_map_test.cpp
        map_commands_test.cpp
        map_export_test.cpp
        map_import_test.cpp
        maps.cpp
        tiled_map_test.cpp
    LINK Creel::tiled)
add_dependencies(tiled_tests creel)
creel_use_qt(tiled_tests <QDir> <QObject> <QProcess> <QTemporaryDir> <QTest>)
