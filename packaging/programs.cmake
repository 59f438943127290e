creel_program(creel-manuals
    SOURCES manuals/completion.cpp manuals/main.cpp manuals/man_page.cpp manuals/usage.cpp
    LINK Creel::commands)
set_target_properties(creel-manuals PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")

# A program, with the man pages and shell completion that are made from its own flags.
function(creel_install_program program component)
    set(share "${CMAKE_CURRENT_BINARY_DIR}/share/${program}")
    add_custom_command(OUTPUT "${share}/man/man1/${program}.1.gz"
        COMMAND "${CMAKE_COMMAND}" -E rm -rf "${share}"
        # In English, whatever the builder's language and settings.
        COMMAND "${CMAKE_COMMAND}" -E env --unset=LANGUAGE LC_ALL=C.UTF-8 "XDG_CONFIG_HOME=${share}"
            "$<TARGET_FILE:creel-manuals>" "$<TARGET_FILE:${program}>" "${share}"
        COMMAND gzip -9 --no-name --recursive "${share}/man"
        DEPENDS creel-manuals ${program}
        COMMENT "Writing the man pages and completion of ${program}"
        VERBATIM)
    add_custom_target(manuals-of-${program} ALL DEPENDS "${share}/man/man1/${program}.1.gz")
    install(TARGETS ${program} COMPONENT ${component})
    install(DIRECTORY "${share}/man/" TYPE MAN COMPONENT ${component})
    install(DIRECTORY "${share}/bash-completion" "${share}/fish" "${share}/zsh" TYPE DATA COMPONENT ${component})
endfunction()

# A program's icon, its desktop entry, its AppStream data, and the type of file that it opens.
function(creel_install_desktop program component)
    install(FILES "${PROJECT_SOURCE_DIR}/editor/widgets/icons/creel.svg" RENAME ${program}.svg
        DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps" COMPONENT ${component})
    install(FILES desktop/${program}.desktop DESTINATION "${CMAKE_INSTALL_DATADIR}/applications" COMPONENT ${component})
    install(FILES desktop/${program}.xml DESTINATION "${CMAKE_INSTALL_DATADIR}/mime/packages" COMPONENT ${component})
    string(TIMESTAMP release_date "%Y-%m-%d" UTC)
    configure_file(desktop/${program}.metainfo.xml app.creel.${component}.metainfo.xml @ONLY)
    install(FILES "${CMAKE_CURRENT_BINARY_DIR}/app.creel.${component}.metainfo.xml"
        DESTINATION "${CMAKE_INSTALL_DATADIR}/metainfo" COMPONENT ${component})
endfunction()

creel_install_program(creel tools)
if(CREEL_WEB)
    install(DIRECTORY "${PROJECT_BINARY_DIR}/${CREEL_WEB_FOLDER}/" DESTINATION "${CREEL_WEB_FOLDER}" COMPONENT tools)
endif()
if(CREEL_SERVER)
    creel_install_program(creel-server tools)
endif()
if(CREEL_GUI)
    foreach(component IN ITEMS editor player)
        creel_install_program(creel-${component} ${component})
        creel_install_desktop(creel-${component} ${component})
    endforeach()
endif()
