add_library(creel_tiled INTERFACE)
add_library(Creel::tiled ALIAS creel_tiled)
