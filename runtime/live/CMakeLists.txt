creel_layer(live
    SOURCES
        art_parcels.cpp
        channel.cpp
        channel.h
        live_client.cpp
        live_client.h
        live_host.cpp
        live_host.h
        pairing.cpp
    PUBLIC Creel::pipeline Qt6::Network)
set_target_properties(creel_live PROPERTIES AUTOMOC ON)
