creel_layer(core
    SOURCES
        calendar.cpp
        candidates.cpp
        career/adapt.cpp
        career/career_cast.cpp
        career/ledger.cpp
        career/refusal.cpp
        career/road_map.cpp
        career/status.cpp
        career/step.cpp
        cast.cpp
        cast_plan.cpp
        dice/dice_cast.cpp
        dice/shore.cpp
        dive/column.cpp
        dive/dive.cpp
        duel/duel.cpp
        duel/duel_progress.cpp
        duel/spoils.cpp
        inventory.cpp
        playthrough.cpp
        random.cpp
        run_stats.cpp
        tackle.cpp
        tile/action.cpp
        tile/board.cpp
        tile/fight.cpp
        tile/fight_progress.cpp
        tile/intents.cpp
        tile/resolve.cpp
    PUBLIC Creel::model)

# Simulations spend their time in this file's ticks, which -O2 leaves as calls.
set_source_files_properties(dive/dive.cpp PROPERTIES COMPILE_OPTIONS -O3)
