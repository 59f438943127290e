creel_layer(leaderboard_client
    SOURCES address.cpp guest_file.cpp http_link.cpp
    PUBLIC Creel::guest_name Creel::session Qt6::Network)
