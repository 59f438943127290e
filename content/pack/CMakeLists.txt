creel_layer(pack
    SOURCES
        manifest.cpp
    PUBLIC Creel::art Creel::model)
