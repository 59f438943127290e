creel_layer(check
    SOURCES
        bad_id.cpp
        bad_map.cpp
        bad_table.cpp
        boss_bait.cpp
        draft_reference.cpp
        gear_cycle.cpp
        listed_twice.cpp
        missing_reference.cpp
        place_overlap.cpp
        save_break.cpp
        slot_taken.cpp
        sold_bait.cpp
        structure.cpp
        unknown_size.cpp
        unused.cpp
    PUBLIC Creel::model)
