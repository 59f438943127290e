# creel_export_pack(TARGET PROJECT FOLDER OUTPUT FILE [STRICT] [VERSION V])
#
# Adds TARGET to the default build. It checks the project and exports its pack, again whenever one of its files is changed,
# added or removed. A relative FOLDER is in the source folder, and a relative FILE in the build folder.
function(creel_export_pack target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "STRICT" "PROJECT;OUTPUT;VERSION" "")
    if(NOT DEFINED arg_PROJECT OR NOT DEFINED arg_OUTPUT OR DEFINED arg_UNPARSED_ARGUMENTS)
        message(FATAL_ERROR "Usage: creel_export_pack(TARGET PROJECT FOLDER OUTPUT FILE [STRICT] [VERSION V])")
    endif()
    if(NOT TARGET Creel::creel)
        message(FATAL_ERROR "creel_export_pack needs the creel program. Install creel-tools, or leave CREEL_TOOLS on.")
    endif()
    cmake_path(ABSOLUTE_PATH arg_PROJECT NORMALIZE OUTPUT_VARIABLE project)
    cmake_path(ABSOLUTE_PATH arg_OUTPUT BASE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}" NORMALIZE OUTPUT_VARIABLE pack)
    if(NOT EXISTS "${project}/project.json")
        message(FATAL_ERROR "${project} has no project.json. Make a project there with `creel new`.")
    endif()

    string(REGEX REPLACE "[][*?]" "[\\0]" pattern "${project}")
    file(GLOB records CONFIGURE_DEPENDS RELATIVE "${project}" "${pattern}/project.json" "${pattern}/[!.]*/*.json")
    file(GLOB_RECURSE assets CONFIGURE_DEPENDS RELATIVE "${project}" "${pattern}/assets/*")
    set(inputs)
    foreach(name IN LISTS records assets)
        cmake_path(APPEND project "${name}" OUTPUT_VARIABLE file)
        cmake_path(GET file PARENT_PATH folder)
        if(NOT folder PATH_EQUAL CMAKE_BINARY_DIR)
            list(APPEND inputs "${file}")
        endif()
    endforeach()

    set(flags)
    if(arg_STRICT)
        list(APPEND flags --strict)
    endif()
    if(DEFINED arg_VERSION)
        list(APPEND flags "--set-version=${arg_VERSION}")
    endif()

    # A file that is removed, or added with an old date, makes nothing newer than the pack but this.
    string(SHA256 digest "${inputs};${flags}")
    set(listing "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${target}.inputs")
    file(CONFIGURE OUTPUT "${listing}" CONTENT "${digest}\n")

    add_custom_command(OUTPUT "${pack}"
        COMMAND Creel::creel export "${project}" -o "${pack}" ${flags}
        DEPENDS Creel::creel "$<TARGET_FILE:Creel::creel>" "${listing}" ${inputs}
        COMMENT "Exporting ${arg_OUTPUT}"
        VERBATIM)
    add_custom_target(${target} ALL DEPENDS "${pack}")
endfunction()
