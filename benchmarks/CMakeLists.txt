creel_program(creel-benchmark
    SOURCES
        big_projects.cpp bot_speed.cpp career_speed.cpp check_speed.cpp design_speed.cpp edit_latency.cpp frame_rate.cpp
        import_speed.cpp leaderboard_speed.cpp main.cpp matrix_speed.cpp painting.cpp processes.cpp program_speed.cpp report.cpp
        solver_speed.cpp stalls.cpp tune_speed.cpp web_speed.cpp
    LINK Creel::window creel_server_support creel_test_support)
set_target_properties(creel-benchmark PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
qt_add_resources(creel-benchmark baseline PREFIX / FILES Cones.qml)
add_dependencies(creel-benchmark creel creel-editor creel-player creel-server)

# Apart, so that its memory is that of Quick3D alone.
creel_program(bare-scene SOURCES bare_scene.cpp LINK Qt6::Quick)
set_target_properties(bare-scene PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
qt_add_resources(bare-scene bare_baseline PREFIX / FILES Cones.qml)
add_dependencies(creel-benchmark bare-scene)
