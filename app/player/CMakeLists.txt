creel_program(creel-player SOURCES launch.cpp main.cpp LINK Creel::pipeline Creel::speaker)

# What this build needs on another machine. `export_game` reads it from the program's file.
creel_packages_of(packages Qt6::Multimedia Qt6::Quick3D fmt::fmt ${LIBZIP_LINK_LIBRARIES} ${GLTF_LINK_LIBRARIES})
creel_installed_needs(player needs)
list(APPEND packages ${needs})
list(JOIN packages " " packages)
cmake_host_system_information(RESULT system QUERY DISTRIB_PRETTY_NAME)
set(stamp "@(#)creel-player|${PROJECT_VERSION}|${CMAKE_SYSTEM_PROCESSOR}|${system}|${Qt6_VERSION}|${packages}")
file(CONFIGURE OUTPUT stamp.cpp CONTENT [=[[[gnu::used, gnu::retain]] const char stamp[] = "@stamp@";
]=] @ONLY)
target_sources(creel-player PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/stamp.cpp")
