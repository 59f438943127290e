creel_layer(core
    SOURCES
        candidates.cpp
        career/adapt.cpp
        career/atlas.cpp
        career/clerk.cpp
        career/outing.cpp
        career/refusal.cpp
        career/standing.cpp
        career/step.cpp
        cast.cpp
        cast_plan.cpp
        column.cpp
        dive.cpp
        fortune.cpp
        lake/clash.cpp
        lake/dice_cast.cpp
        lake/duel.cpp
        lake/shore.cpp
        lake/spoils.cpp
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

# Simulations spend their time in this file's ticks, which -O2 leaves as calls.
set_source_files_properties(dive.cpp PROPERTIES COMPILE_OPTIONS -O3)
