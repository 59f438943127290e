creel_layer(starter SOURCES starter.cpp PUBLIC Creel::model PRIVATE Qt6::Core)

file(GLOB_RECURSE starter_files CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.json)
qt_add_resources(creel_starter starter PREFIX /starter FILES ${starter_files})
