creel_layer(check
    SOURCES bad_id.cpp draft_reference.cpp listed_twice.cpp missing_reference.cpp structure.cpp
    PUBLIC Creel::model)
