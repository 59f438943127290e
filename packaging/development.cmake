include(CMakePackageConfigHelpers)
set(config_folder "${CMAKE_INSTALL_LIBDIR}/cmake/Creel")

# Layers, by their folders, with their headers. An export set is loaded whole, so those that need more libraries have their own.
function(creel_install_layers export_set)
    foreach(folder IN LISTS ARGN)
        cmake_path(GET folder FILENAME name)
        set_target_properties(creel_${name} PROPERTIES EXPORT_NAME ${name})
        install(TARGETS creel_${name} EXPORT ${export_set} COMPONENT dev INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/creel")
        install(DIRECTORY "${PROJECT_SOURCE_DIR}/${folder}/" DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/creel/${folder}"
            COMPONENT dev FILES_MATCHING PATTERN "*.h")
    endforeach()
    install(EXPORT ${export_set} NAMESPACE Creel:: DESTINATION "${config_folder}" COMPONENT dev)
endfunction()

creel_install_layers(CreelCoreTargets content/model content/check runtime/core runtime/analysis)
if(TARGET creel_pack)
    creel_install_layers(CreelPackTargets content/art content/pack runtime/replay)
endif()
if(CREEL_TOOLS)
    creel_install_layers(CreelToolTargets content/system content/store runtime/pipeline)
endif()

if(TARGET creel_api)
    install(TARGETS creel_api EXPORT CreelApiTargets COMPONENT dev INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
    install(FILES "${PROJECT_SOURCE_DIR}/runtime/api/creel.h" TYPE INCLUDE COMPONENT dev)
    install(EXPORT CreelApiTargets NAMESPACE Creel:: DESTINATION "${config_folder}" COMPONENT dev)
endif()

configure_package_config_file("${PROJECT_SOURCE_DIR}/cmake/CreelConfig.cmake.in" CreelConfig.cmake
    INSTALL_DESTINATION "${config_folder}" PATH_VARS CMAKE_INSTALL_BINDIR NO_SET_AND_CHECK_MACRO NO_CHECK_REQUIRED_COMPONENTS_MACRO)
write_basic_package_version_file(CreelConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES
    "${CMAKE_CURRENT_BINARY_DIR}/CreelConfig.cmake"
    "${CMAKE_CURRENT_BINARY_DIR}/CreelConfigVersion.cmake"
    "${PROJECT_SOURCE_DIR}/cmake/CreelExportPack.cmake"
    DESTINATION "${config_folder}" COMPONENT dev)
