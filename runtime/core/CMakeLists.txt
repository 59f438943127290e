creel_layer(core
    SOURCES
        candidates.cpp
        cast.cpp
        cast_plan.cpp
        column.cpp
        dive.cpp
        playthrough.cpp
        random.cpp
        run_stats.cpp
        tackle.cpp
        tile/action.cpp
        tile/board.cpp
        tile/bout.cpp
        tile/fight.cpp
        tile/intents.cpp
        tile/resolve.cpp
    PUBLIC Creel::model)
