creel_layer(starter SOURCES starter.cpp PUBLIC Creel::model PRIVATE Creel::art Qt6::Core)

file(GLOB_RECURSE starter_files CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.json)
qt_add_resources(creel_starter starter PREFIX /starter FILES ${starter_files})

set(coast "${PROJECT_SOURCE_DIR}/content/coast")
file(GLOB_RECURSE coast_files CONFIGURE_DEPENDS "${coast}/*.json" "${coast}/assets/*")
qt_add_resources(creel_starter coast PREFIX /coast BASE "${coast}" FILES ${coast_files})
