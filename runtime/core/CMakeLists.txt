creel_layer(core
    SOURCES
        candidates.cpp
        cast.cpp
        column.cpp
        dive.cpp
        playthrough.cpp
        random.cpp
        run_stats.cpp
    PUBLIC Creel::model)
