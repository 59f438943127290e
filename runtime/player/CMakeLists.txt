creel_layer(player
    SOURCES
        desktop_platform.cpp
        frame_clock.cpp
        graphics.cpp
        key_names.cpp
        live_play.cpp
        platform_guard.cpp
        player_window.cpp
        player_window.h
        scene/drawn_batch.cpp
        scene/drawn_batch.h
        scene/scene_drawer.cpp
        scene/scene_drawer.h
        screen/flex_layout.cpp
        screen/picture_item.cpp
        screen/screen_drawer.cpp
        screen/screen_drawer.h
        screen/text_size.cpp
        session_runner.cpp
    PUBLIC Creel::language Creel::leaderboard_client Creel::live Creel::pipeline Creel::session Qt6::Quick Qt6::Quick3D)
creel_use_qt(creel_player <QColor> <QObject> <QVariant> <QQmlEngine>)
# The generated type registration includes headers by their bare names.
target_include_directories(creel_player PRIVATE scene screen)
qt_add_qml_module(creel_player
    URI Creel.Player
    VERSION 1.0
    RESOURCE_PREFIX /
    OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/qml/Creel/Player"
    NO_PLUGIN
    NO_CACHEGEN
    DEPENDENCIES QtQuick QtQuick3D
    QML_FILES
        qml/Batches.qml
        qml/Box.qml
        qml/ButtonBox.qml
        qml/FieldBox.qml
        qml/MeterBox.qml
        qml/ModalBox.qml
        qml/PadBox.qml
        qml/PlainText.qml
        qml/Player.qml
        qml/SceneBox.qml
        qml/SceneView.qml
        qml/ScrollingList.qml
        qml/TexturedBatch.qml
    RESOURCES
        qml/painted.frag
        qml/painted.vert
        qml/textured.frag
        qml/textured.vert)

# Apart, so that only the programs link Qt Multimedia.
creel_layer(speaker
    SOURCES speaker.cpp
    PUBLIC Creel::player
    PRIVATE Qt6::Multimedia)
