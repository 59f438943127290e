# Another engine that runs Creel's rules. It uses an installed Creel or, with -DCREEL_GIT=URL, builds its own.
cmake_minimum_required(VERSION 3.25)
project(Engine LANGUAGES CXX)

if(CREEL_GIT)
    include(FetchContent)
    FetchContent_Declare(Creel GIT_REPOSITORY "${CREEL_GIT}" GIT_TAG origin/HEAD)
    FetchContent_MakeAvailable(Creel)
else()
    find_package(Creel 0.1 REQUIRED)
endif()

add_executable(rules-only rules_only.cpp)
target_link_libraries(rules-only PRIVATE Creel::core)

# Packs need QtCore.
if(TARGET Creel::pipeline)
    add_executable(read-pack read_pack.cpp)
    target_link_libraries(read-pack PRIVATE Creel::pipeline)
    creel_export_pack(pond-pack PROJECT pond OUTPUT game.creelpack STRICT VERSION 1.0)
endif()
