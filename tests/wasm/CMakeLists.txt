# Each program is built both natively and as WebAssembly, and the test compares what the two print.
creel_program(replay-pack SOURCES replay_pack.cpp LINK Creel::replay fmt::fmt)
creel_program(first-boss SOURCES first_boss.cpp ../runtime/session/session_driver.cpp LINK Creel::session fmt::fmt)
set_target_properties(first-boss replay-pack PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")

if(NOT CREEL_WASM)
    add_test(NAME session.first_boss COMMAND "${CREEL_PYTHON}" -B "${CMAKE_CURRENT_SOURCE_DIR}/first_boss_test.py")
    set_tests_properties(session.first_boss PROPERTIES TIMEOUT 300
        ENVIRONMENT "CREEL_BUILD=${PROJECT_BINARY_DIR};PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/shipping")
endif()
if(CREEL_WEB)
    add_test(NAME wasm.replays COMMAND "${CREEL_PYTHON}" -B "${CMAKE_CURRENT_SOURCE_DIR}/replays_test.py")
    set_tests_properties(wasm.replays PROPERTIES TIMEOUT 300
        ENVIRONMENT "CREEL_BUILD=${PROJECT_BINARY_DIR};PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/shipping")
endif()
