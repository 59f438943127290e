# Builds each creel_LANGUAGE.ts into the target, as :/translations/creel_LANGUAGE.qm.
function(creel_embed_translations target)
    # Not through Qt's LinguistTools package, which Debian ships with all of Qt Designer.
    find_program(LRELEASE_PROGRAM NAMES lrelease6 lrelease-qt6 lrelease REQUIRED NAMES_PER_DIR
        HINTS "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS}")
    file(GLOB sources CONFIGURE_DEPENDS "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/creel_*.ts")
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM name)
        set(built "${CMAKE_CURRENT_BINARY_DIR}/${name}.qm")
        add_custom_command(OUTPUT "${built}" DEPENDS "${source}"
            COMMAND "${LRELEASE_PROGRAM}" -silent "${source}" -qm "${built}" VERBATIM)
        list(APPEND files "${built}")
    endforeach()
    qt_add_resources(${target} translations PREFIX /translations BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${files})
endfunction()

# Adds the rule for a file of the current build folder that extract.py writes.
function(creel_extract_translations name)
    find_program(CREEL_PYTHON python3 HINTS /usr/bin REQUIRED)
    file(GLOB sources CONFIGURE_DEPENDS "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/creel_*.ts")
    set(script "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/extract.py")
    add_custom_command(OUTPUT "${CMAKE_CURRENT_BINARY_DIR}/${name}" DEPENDS "${script}" ${sources}
        COMMAND "${CREEL_PYTHON}" -B "${script}" "${name}" VERBATIM)
endfunction()
