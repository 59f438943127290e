creel_layer(pipeline
    SOURCES check.cpp export.cpp load.cpp
    PUBLIC Creel::analysis Creel::check Creel::store)
