# What Creel needs of a Debian system at run time.

# The packages that packaging/needs.txt lists for a part.
function(creel_needs part result)
    set(list "${PROJECT_SOURCE_DIR}/packaging/needs.txt")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${list}")
    file(STRINGS "${list}" packages REGEX "^${part} ")
    list(TRANSFORM packages REPLACE "^${part} +([^ ]+).*" "\\1")
    set(${result} ${packages} PARENT_SCOPE)
endfunction()

# The same, each by the name that it is installed under here.
function(creel_installed_needs part result)
    creel_needs(${part} packages)
    set(chosen)
    foreach(package IN LISTS packages)
        string(REPLACE "|" ";" names "${package}")
        execute_process(COMMAND dpkg-query --show "--showformat=\${db:Status-Status} \${Package}\n" ${names}
            OUTPUT_VARIABLE states ERROR_QUIET)
        list(GET names 0 name)
        if(states MATCHES "(^|\n)installed ([^\n]+)")
            set(name "${CMAKE_MATCH_2}")
        endif()
        list(APPEND chosen "${name}")
    endforeach()
    set(${result} ${chosen} PARENT_SCOPE)
endfunction()

# The packages that hold these shared libraries, or none where there is no dpkg.
function(creel_packages_of result)
    set(files)
    foreach(library IN LISTS ARGN)
        if(TARGET ${library})
            get_target_property(library ${library} LOCATION)
        endif()
        file(REAL_PATH "${library}" file)
        list(APPEND files "${file}")
    endforeach()
    execute_process(COMMAND dpkg-query --search ${files} OUTPUT_VARIABLE owners ERROR_QUIET)
    string(REGEX REPLACE ":[^\n]*\n" ";" packages "${owners}")
    set(${result} ${packages} PARENT_SCOPE)
endfunction()
