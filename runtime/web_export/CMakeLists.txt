creel_layer(web_export
    SOURCES
        export_web.cpp
        game_icon.cpp
        web_game.cpp
        web_runtime.cpp
    PUBLIC Creel::pipeline
    PRIVATE Creel::scene PkgConfig::GLTF fmt::fmt)
target_compile_definitions(creel_web_export PRIVATE CREEL_WEB_FOLDER="${CREEL_WEB_FOLDER}")
