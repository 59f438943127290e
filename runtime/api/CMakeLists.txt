include("${PROJECT_SOURCE_DIR}/translations/translations.cmake")
creel_extract_translations(built_in_texts.cpp)

add_library(creel_api_objects STATIC
    creel.cpp
    host.cpp
    host_link.cpp
    host_platform.cpp
    host_save.cpp
    hosted_game.cpp
    json_fields.cpp
    scene_view.cpp
    screen_json.cpp
    "${CMAKE_CURRENT_BINARY_DIR}/built_in_texts.cpp")
add_library(Creel::api_objects ALIAS creel_api_objects)
target_link_libraries(creel_api_objects PUBLIC Creel::session PRIVATE fmt::fmt)
creel_configure(creel_api_objects)

if(NOT CREEL_WASM)
    # libcreel.so, which shows nothing but the functions of creel.h.
    file(CONFIGURE OUTPUT shared.cpp CONTENT "")
    add_library(creel_api SHARED "${CMAKE_CURRENT_BINARY_DIR}/shared.cpp")
    add_library(Creel::api ALIAS creel_api)
    target_link_libraries(creel_api PRIVATE creel_api_objects)
    target_link_options(creel_api PRIVATE
        LINKER:--undefined=creel_create "LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map")
    target_include_directories(creel_api INTERFACE "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>")
    set_target_properties(creel_api PROPERTIES
        OUTPUT_NAME creel EXPORT_NAME api SOVERSION 0 LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib")
endif()
