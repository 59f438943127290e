creel_layer(view
    SOURCES
        art/fish_mesh.cpp
        art/fish_shapes.cpp
        art/fish_thumbnail.cpp
        art/mesh.cpp
        art/props.cpp
        art/scenery.cpp
        art/water_colour.cpp
        batch.cpp batch.h
        camera.cpp
        fish_images.cpp
        frame_clock.cpp
        game.cpp game.h
        graphics.cpp
        hud.cpp hud.h
        particles.cpp
        player_window.cpp player_window.h
        schools.cpp
        stage.cpp stage.h
        text.cpp
    PUBLIC Creel::analysis Creel::check Qt6::Quick Qt6::Quick3D)
creel_use_qt(creel_view <QColor> <QObject> <QVariant> <QVector3D> <QQmlEngine>)
# The generated type registration includes headers by their bare names.
target_include_directories(creel_view PRIVATE .)

qt_add_qml_module(creel_view
    URI Creel.View
    VERSION 1.0
    RESOURCE_PREFIX /
    OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/qml/Creel/View"
    NO_PLUGIN
    NO_CACHEGEN
    DEPENDENCIES QtQuick QtQuick3D
    QML_FILES
        qml/Caption.qml
        qml/DiveHud.qml
        qml/GameButton.qml
        qml/GameText.qml
        qml/Ledger.qml
        qml/Panel.qml
        qml/PauseScreen.qml
        qml/Player.qml
        qml/Popups.qml
        qml/ResultScreen.qml
        qml/SpotMenu.qml
        qml/SteerButton.qml
        qml/Water.qml
    RESOURCES
        qml/painted.frag
        qml/painted.vert)
