# Compiles the sources of each folder as one, since most of the time goes into reading the same headers.
function(creel_join_folders target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${target} SOURCES)
    foreach(source IN LISTS sources)
        cmake_path(GET source PARENT_PATH folder)
        string(MAKE_C_IDENTIFIER "in/${folder}" group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()

# The same for a whole target. It takes half the time, but the smallest edit compiles all of it again.
function(creel_join_all target)
    if(CREEL_UNITY)
        set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE BATCH UNITY_BUILD_BATCH_SIZE 0)
    endif()
endfunction()

# Settings that every target of Creel shares.
function(creel_configure target)
    target_include_directories(${target} PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>")
    target_compile_features(${target} PUBLIC cxx_std_20)
    target_compile_options(${target} PRIVATE
        -Wall -Wextra -Wpedantic -Wshadow $<$<BOOL:${CREEL_WERROR}>:-Werror> -Wno-missing-field-initializers)
    target_compile_definitions(${target} PRIVATE
        CREEL_VERSION="${PROJECT_VERSION}" QT_NO_KEYWORDS QT_NO_CAST_TO_ASCII)
    if(CREEL_SANITIZE)
        creel_join_all(${target})
    elseif(CREEL_UNITY)
        creel_join_folders(${target})
    endif()
endfunction()

# One layer, as the static library creel_NAME and its alias Creel::NAME.
function(creel_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;PUBLIC;PRIVATE")
    add_library(creel_${name} STATIC ${arg_SOURCES})
    add_library(Creel::${name} ALIAS creel_${name})
    target_link_libraries(creel_${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
    creel_configure(creel_${name})
endfunction()

function(creel_program name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LINK")
    add_executable(${name} ${arg_SOURCES})
    target_link_libraries(${name} PRIVATE ${arg_LINK})
    creel_configure(${name})
endfunction()

# Runs moc and precompiles the Qt headers that nearly every file of the target includes.
function(creel_use_qt target)
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
    target_precompile_headers(${target} PRIVATE
        <algorithm> <functional> <map> <memory> <optional> <string> <variant> <vector> ${ARGN})
endfunction()

# The same, with the precompiled header of another target. Both must be libraries, or both programs,
# and link the same Qt modules: GCC refuses a header that was compiled with other flags.
function(creel_share_qt target owner)
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
    target_precompile_headers(${target} REUSE_FROM ${owner})
endfunction()
