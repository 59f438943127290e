# Each plays exported games in Chromium.
foreach(name IN ITEMS career casts hosting saves)
    add_test(NAME web.${name} COMMAND "${CREEL_NODE}" "${CMAKE_CURRENT_SOURCE_DIR}/${name}_test.js")
    set_tests_properties(web.${name} PROPERTIES TIMEOUT 600 COST 60 ENVIRONMENT "CREEL_BUILD=${PROJECT_BINARY_DIR}")
endforeach()
