creel_program(creel
    SOURCES
        check.cpp
        command_line.cpp
        export.cpp
        fmt.cpp
        lookup.cpp
        main.cpp
        new.cpp
        odds.cpp
        output.cpp
        rename.cpp
        show.cpp
        solve.cpp
        verify.cpp
    LINK Creel::pipeline Creel::starter CLI11::CLI11 fmt::fmt)
