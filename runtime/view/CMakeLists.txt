creel_layer(view
    SOURCES
        art/board_art.cpp
        art/fish_mesh.cpp
        art/fish_shapes.cpp
        art/fish_thumbnail.cpp
        art/lake_art.cpp
        art/mesh.cpp
        art/model_mesh.cpp
        art/props.cpp
        art/scenery.cpp
        art/solids.cpp
        art/tile_art.cpp
        art/water_colour.cpp
        batch.cpp
        batch.h
        bug_reporter.cpp
        bug_reporter.h
        camera.cpp
        cast_report.cpp
        choice_box.cpp
        choice_box.h
        effect_words.cpp
        fight/board_camera.cpp
        fight/diorama.cpp
        fight/diorama.h
        fight/fight_controls.cpp
        fight/fight_controls.h
        fight/fight_hud.cpp
        fight/fight_hud.h
        fish_images.cpp
        frame_clock.cpp
        game.cpp
        game.h
        game_inputs.cpp
        game_language.cpp
        game_ranked.cpp
        game_scene.cpp
        game_timeline.cpp
        graphics.cpp
        hud.cpp
        hud.h
        ink.h
        journey/career_words.cpp
        journey/hints.cpp
        journey/journal_rows.cpp
        journey/journey.cpp
        journey/journey.h
        journey/map_rows.cpp
        journey/place_rows.cpp
        journey/quest_rows.cpp
        journey/rows.cpp
        journey/settings_rows.cpp
        journey/sheet.cpp
        journey/sheet.h
        journey/shop_rows.cpp
        journey/tackle_rows.cpp
        key_positions.cpp
        lake/lake_hud.cpp
        lake/lake_hud.h
        lake/lakeside.cpp
        lake/lakeside.h
        lake/roll_words.cpp
        lake/shore_box.cpp
        language.cpp
        live/live_play.cpp
        live/live_play.h
        particles.cpp
        platform_guard.cpp
        player_window.cpp
        player_window.h
        preferences.cpp
        preferences.h
        ranked/board_sheet.cpp
        ranked/board_sheet.h
        ranked/name_box.cpp
        ranked/name_box.h
        ranked/rank_hud.cpp
        ranked/rank_hud.h
        ranked/ranked_play.cpp
        ranked/ranked_play.h
        schools.cpp
        stage.cpp
        stage.h
        tackle_box.cpp
        text.cpp
    PUBLIC Creel::live Creel::board_client Creel::pipeline Qt6::Quick Qt6::Quick3D)
creel_use_qt(creel_view <QColor> <QObject> <QVariant> <QVector3D> <QQmlEngine>)
# The generated type registration includes headers by their bare names.
target_include_directories(creel_view PRIVATE . fight journey lake live ranked)

qt_add_qml_module(creel_view
    URI Creel.View
    VERSION 1.0
    RESOURCE_PREFIX /
    OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/qml/Creel/View"
    NO_PLUGIN
    NO_CACHEGEN
    DEPENDENCIES QtQuick QtQuick3D
    QML_FILES
        qml/Batches.qml
        qml/BoardPanel.qml
        qml/BoardRow.qml
        qml/Caption.qml
        qml/CareerScreen.qml
        qml/ChoiceScreen.qml
        qml/DiveHud.qml
        qml/FightButtons.qml
        qml/FightMeters.qml
        qml/FightScreen.qml
        qml/GameButton.qml
        qml/GameText.qml
        qml/LakeScreen.qml
        qml/Ledger.qml
        qml/LiveScreen.qml
        qml/Meter.qml
        qml/NameScreen.qml
        qml/News.qml
        qml/Panel.qml
        qml/PauseScreen.qml
        qml/Player.qml
        qml/Popups.qml
        qml/RankLine.qml
        qml/RankedScreens.qml
        qml/ReportScreen.qml
        qml/ResultScreen.qml
        qml/RollLog.qml
        qml/SheetRow.qml
        qml/SheetRows.qml
        qml/SpotMenu.qml
        qml/StatGrid.qml
        qml/StatusBar.qml
        qml/SteerButton.qml
        qml/TexturedBatch.qml
        qml/TravelMap.qml
        qml/Water.qml
    RESOURCES
        qml/painted.frag
        qml/painted.vert
        qml/textured.frag
        qml/textured.vert)

include("${PROJECT_SOURCE_DIR}/translations/translations.cmake")
creel_embed_translations(creel_view)

# Apart, so that only the player loads Qt Multimedia.
creel_layer(sound
    SOURCES sound/speaker.cpp sound/tunes.cpp
    PUBLIC Creel::view
    PRIVATE Qt6::Multimedia)
