creel_layer(check
    SOURCES
        bad_id.cpp
        bad_map.cpp
        bad_table.cpp
        boss_bait.cpp
        draft_reference.cpp
        listed_twice.cpp
        missing_reference.cpp
        slot_taken.cpp
        structure.cpp
    PUBLIC Creel::model)
