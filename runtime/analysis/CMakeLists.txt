creel_layer(analysis
    SOURCES bonus_cap.cpp depth_gap.cpp never_bites.cpp odds.cpp
    PUBLIC Creel::core)
