# What Debian expects of each package under share/doc: its licences, a changelog and the release notes.

set(CPACK_PACKAGE_CONTACT "Creel maintainers" CACHE STRING "The Maintainer of the .deb files")
set(documents "${CMAKE_CURRENT_BINARY_DIR}/documents")

# Other people's work that is compiled into a package, by the Debian package that it comes from.
set(work_bootstrap-icons "Bootstrap Icons, under the MIT licence")
set(work_fonts-cabin "The font Cabin, under the SIL Open Font License 1.1")
set(work_fonts-dosis "The font Dosis, in the coast template, under the SIL Open Font License 1.1")
set(work_libboost-dev "Boost.Asio and Boost.Beast, under the Boost Software License 1.0")
set(work_libcli11-dev "CLI11, under the 3-clause BSD licence")
set(work_libexpected-dev "tl-expected, under CC0 1.0")
set(work_libglm-dev "OpenGL Mathematics, under the MIT licence")
set(work_libfmt-dev "The inline parts of fmt, under the MIT licence")
set(work_nlohmann-json3-dev "JSON for Modern C++, under the MIT licence")

# A changelog's signature needs the angle brackets, even with no address in them.
set(signer "${CPACK_PACKAGE_CONTACT}")
if(NOT signer MATCHES "<.*>$")
    string(APPEND signer " <>")
endif()
string(TIMESTAMP today "%a, %d %b %Y 00:00:00 +0000" UTC)
configure_file(changelog.in "${documents}/changelog" @ONLY)
configure_file("${PROJECT_SOURCE_DIR}/CHANGELOG.md" "${documents}/NEWS" COPYONLY)
execute_process(COMMAND gzip -9 --no-name --keep --force changelog NEWS
    WORKING_DIRECTORY "${documents}" COMMAND_ERROR_IS_FATAL ANY)

# `linking` says what the libraries that it links mean for whoever passes it on. The other arguments are the works
# that it holds, beyond those that every package does.
function(creel_install_documents component linking)
    set(works)
    set(notices)
    foreach(package IN ITEMS ${ARGN} fonts-cabin libexpected-dev libfmt-dev libglm-dev nlohmann-json3-dev)
        string(APPEND works "- ${work_${package}}\n")
        # Only a Debian system has it.
        if(EXISTS "/usr/share/doc/${package}/copyright")
            file(READ "/usr/share/doc/${package}/copyright" notice)
            string(APPEND notices "\n======== From Debian's ${package} ========\n\n${notice}")
        endif()
    endforeach()
    configure_file(copyright.in "${documents}/${component}/copyright" @ONLY)
    install(FILES "${documents}/${component}/copyright" "${documents}/changelog.gz" "${documents}/NEWS.gz"
        DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/creel-${component}" COMPONENT ${component})
endfunction()

creel_install_documents(dev "Its libraries for files and projects need QtCore (LGPL-3.0). The rules and packs as bytes need no Qt.")
if(CREEL_TOOLS)
    creel_install_documents(tools
        "creel links QtCore (LGPL-3.0). creel-server also links QtNetwork and QtSql,\nunder the same licence. The works in the web player are listed in\nshare/creel/web/licences.txt."
        fonts-dosis libboost-dev libcli11-dev)
endif()
if(CREEL_GUI)
    set(quick_3d "It links Qt (LGPL-3.0), and Qt Quick 3D, which is available under GPL-3.0 or a\ncommercial Qt licence.")
    creel_install_documents(player "${quick_3d}")
    creel_install_documents(editor "${quick_3d}" bootstrap-icons fonts-dosis libboost-dev)
endif()
