if(CREEL_WASM)
    creel_program(creel-core SOURCES wasm/browser.cpp LINK Creel::api_objects)
    file(READ ../api/creel.h header)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ../api/creel.h)
    string(REGEX MATCHALL "creel_[a-z_]+\\(" functions "${header}")
    list(TRANSFORM functions REPLACE "(.*)\\(" "LINKER:--export=\\1")
    target_link_options(creel-core PRIVATE -mexec-model=reactor ${functions})
    return()
endif()

# Never built here, but known to the lint.
add_library(creel-core OBJECT EXCLUDE_FROM_ALL wasm/browser.cpp)
target_link_libraries(creel-core PRIVATE Creel::api_objects)

if(NOT CREEL_WEB)
    return()
endif()

# The core needs another compiler, and so a build of its own.
include(ExternalProject)
set(runtime "${PROJECT_BINARY_DIR}/${CREEL_WEB_FOLDER}")
file(MAKE_DIRECTORY "${runtime}")
ExternalProject_Add(web-core
    SOURCE_DIR "${PROJECT_SOURCE_DIR}"
    BINARY_DIR "${PROJECT_BINARY_DIR}/wasm"
    CMAKE_ARGS --log-level=WARNING --toolchain "${PROJECT_SOURCE_DIR}/cmake/wasm32-wasi.cmake"
        "-DCREEL_TESTS=${CREEL_TESTS}" "-DCREEL_WERROR=${CREEL_WERROR}"
    BUILD_ALWAYS ON
    INSTALL_COMMAND "${CMAKE_COMMAND}" -E copy_if_different bin/creel-core.wasm "${runtime}/creel.wasm")

find_program(CREEL_NODE node REQUIRED)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.ts worker/*.ts)
creel_extract_translations(page_texts.json)
add_custom_command(OUTPUT "${runtime}/creel.js" "${runtime}/page.html" "${runtime}/worker.js"
    COMMAND "${CREEL_NODE}" "${CMAKE_CURRENT_SOURCE_DIR}/bundle.js" page_texts.json "${runtime}"
    DEPENDS ${sources} bundle.js page.css page.html "${CMAKE_CURRENT_BINARY_DIR}/page_texts.json"
        "${PROJECT_SOURCE_DIR}/package-lock.json"
    COMMENT "Bundling the web player"
    VERBATIM)
add_custom_target(web-player ALL DEPENDS "${runtime}/creel.js")
add_dependencies(web-player web-core)

# Other people's work that every exported game holds.
set(licences "The web player of this game holds the following works.\n")
foreach(work IN ITEMS three fonts-cabin libfmt-dev libglm-dev libexpected-dev libstb-dev libtinygltf-dev nlohmann-json3-dev wasi-libc)
    string(APPEND licences "\n======== ${work} ========\n\n")
    foreach(file IN ITEMS "${PROJECT_SOURCE_DIR}/node_modules/${work}/LICENSE" "/usr/share/doc/${work}/copyright")
        if(EXISTS "${file}")
            file(READ "${file}" notice)
            string(APPEND licences "${notice}")
        endif()
    endforeach()
endforeach()
string(APPEND licences "\n======== libc++ ========\n\nThe Apache License 2.0 with LLVM Exceptions, which asks for no notice here.\n")
file(WRITE "${runtime}/licences.txt" "${licences}")
