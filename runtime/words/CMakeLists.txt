creel_layer(words
    SOURCES
        career_words.cpp
        effect_words.cpp
        quantity_words.cpp
        time_words.cpp
        translation.cpp
    PUBLIC Creel::core
    PRIVATE fmt::fmt)
