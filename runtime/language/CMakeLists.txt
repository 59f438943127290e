creel_layer(language
    SOURCES language.cpp text.cpp
    PUBLIC Creel::words Qt6::Core)
include("${PROJECT_SOURCE_DIR}/translations/translations.cmake")
creel_embed_translations(creel_language)
