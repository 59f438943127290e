creel_layer(system
    SOURCES
        encodings.cpp
        files.cpp
        folder_events.cpp
        process.cpp
    PUBLIC tl::expected)
