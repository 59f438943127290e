# What is installed, in four components: tools, player, editor and dev. Each is one .deb.
include(GNUInstallDirs)

if(CREEL_TOOLS)
    include(programs.cmake)
endif()
include(development.cmake)
include(documents.cmake)
if(PROJECT_IS_TOP_LEVEL)
    include(debs.cmake)
endif()
