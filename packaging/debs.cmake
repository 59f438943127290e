set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}/packages")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
# Whatever the builder's umask.
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "")

# The package creel-COMPONENT. It depends on its libraries, on its lines of needs.txt, and on DEPENDS.
function(creel_deb component summary description)
    cmake_parse_arguments(PARSE_ARGV 3 arg "" "" "DEPENDS;RECOMMENDS")
    creel_needs(${component} needs)
    list(TRANSFORM needs REPLACE "[|]" " | ")
    list(APPEND needs ${arg_DEPENDS})
    list(JOIN needs ", " depends)
    list(JOIN arg_RECOMMENDS ", " recommends)
    string(TOUPPER "CPACK_DEBIAN_${component}" prefix)
    set(${prefix}_PACKAGE_NAME creel-${component} PARENT_SCOPE)
    set(${prefix}_DESCRIPTION "${summary}\n${description}" PARENT_SCOPE)
    set(${prefix}_PACKAGE_DEPENDS "${depends}" PARENT_SCOPE)
    set(${prefix}_PACKAGE_RECOMMENDS "${recommends}" PARENT_SCOPE)
endfunction()

creel_deb(tools "build tools for a fishing game's content"
    "creel checks, exports and inspects Creel projects, and creel-server serves\na leaderboard. Neither needs a display or a GUI library.")
creel_deb(player "3D player for fishing games made with Creel"
    "It plays a .creelpack file. An exported game holds a copy of it."
    RECOMMENDS ca-certificates shared-mime-info)
creel_deb(editor "editor for a fishing game's content"
    "It edits fish, maps and bosses beside a live 3D preview, proves that the\ngame can be finished, and exports it."
    DEPENDS "creel-player (= ${PROJECT_VERSION})" "creel-tools (= ${PROJECT_VERSION})")
creel_deb(dev "Creel's rules and pack reader, for other programs"
    "Headers, libraries with a C API among them, and the CMake package Creel.\nThe game, the rules and packs as bytes need no Qt; reading files and projects\nneeds QtCore."
    DEPENDS libexpected-dev libfmt-dev nlohmann-json3-dev
    RECOMMENDS "creel-tools (= ${PROJECT_VERSION})" libstb-dev libtinygltf-dev libwebp-dev pkg-config qt6-base-dev)

include(CPack)
