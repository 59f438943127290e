creel_layer(pipeline
    SOURCES check.cpp export.cpp load.cpp save_file.cpp saved_game.cpp
    PUBLIC Creel::analysis Creel::check Creel::store)
