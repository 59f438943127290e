set(readers dice maps models packs records replays saves tables)
list(TRANSFORM readers APPEND .cpp OUTPUT_VARIABLE sources)
list(APPEND sources main.cpp mutate.cpp)

if(NOT CREEL_SANITIZE OR NOT CMAKE_CXX_COMPILER_ID MATCHES "Clang")
    # Never built, but known to the lint.
    add_library(creel-fuzz OBJECT EXCLUDE_FROM_ALL ${sources})
    target_link_libraries(creel-fuzz PRIVATE creel_test_support Creel::table Creel::tiled)
    creel_configure(creel-fuzz)
    return()
endif()

creel_program(creel-fuzz SOURCES ${sources} LINK creel_test_support Creel::table Creel::tiled)
target_link_options(creel-fuzz PRIVATE -fsanitize=fuzzer)

# The other tests run this same code. Tracing every comparison would slow their bots, so the rules only count edges.
foreach(layer IN ITEMS art model store table tiled)
    target_compile_options(creel_${layer} PRIVATE -fsanitize=fuzzer-no-link -fno-sanitize-coverage=stack-depth)
endforeach()
foreach(layer IN ITEMS check core pipeline)
    target_compile_options(creel_${layer} PRIVATE -fsanitize-coverage=inline-8bit-counters,pc-table)
endforeach()

function(creel_fuzz_briefly reader runs)
    add_test(NAME fuzz.${reader} COMMAND creel-fuzz --reader=${reader} -seed=7 -runs=${runs} -reload=0 -verbosity=0)
    set_tests_properties(fuzz.${reader} PROPERTIES TIMEOUT 300)
endfunction()

creel_fuzz_briefly(dice 50000)
creel_fuzz_briefly(maps 3000)
creel_fuzz_briefly(models 5000)
creel_fuzz_briefly(packs 2500)
creel_fuzz_briefly(records 4000)
creel_fuzz_briefly(replays 2000)
creel_fuzz_briefly(saves 5000)
creel_fuzz_briefly(tables 1000)
