# A library, since the man pages are made from it too.
creel_layer(commands
    SOURCES
        career.cpp
        check.cpp
        commands.cpp
        copy.cpp
        diff.cpp
        docs.cpp
        export.cpp
        export_map.cpp
        export_table.cpp
        find.cpp
        fmt.cpp
        generate.cpp
        import_map.cpp
        import_table.cpp
        lookup.cpp
        merge.cpp
        new.cpp
        odds.cpp
        output.cpp
        rename.cpp
        replay.cpp
        sarif.cpp
        schema.cpp
        show.cpp
        simulate.cpp
        solve.cpp
        sweep.cpp
        test.cpp
        tune.cpp
        verify.cpp
        walkthrough.cpp
    PUBLIC Creel::pipeline
    PRIVATE Creel::records Creel::starter Creel::table Creel::tiled Creel::web_export fmt::fmt)

# creel-server reads its flags with it too.
creel_layer(command_line SOURCES command_line.cpp PUBLIC Creel::store PRIVATE CLI11::CLI11)

creel_program(creel SOURCES main.cpp LINK Creel::commands Creel::command_line)
add_executable(Creel::creel ALIAS creel)

# A check of a large project spends a third of its time in the C library's allocator. Sanitizers bring their own.
find_library(MIMALLOC_LIBRARY mimalloc)
if(MIMALLOC_LIBRARY AND NOT CREEL_SANITIZE)
    target_sources(creel PRIVATE allocator.cpp)
    target_link_libraries(creel PRIVATE "${MIMALLOC_LIBRARY}")
endif()
