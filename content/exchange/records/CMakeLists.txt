creel_layer(records
    SOURCES
        clipping.cpp
        copy.cpp
        field_test.cpp
        merge_file.cpp
        query.cpp
    PUBLIC Creel::store)
