add_library(creel_table INTERFACE)
add_library(Creel::table ALIAS creel_table)
