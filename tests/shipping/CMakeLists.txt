# These drive whole programs, validators and package tools, so they are scripts.
function(creel_shipping_test name)
    add_test(NAME shipping.${name} COMMAND ${ARGN} "${CREEL_PYTHON}" -B "${CMAKE_CURRENT_SOURCE_DIR}/${name}_test.py")
    set_tests_properties(shipping.${name} PROPERTIES TIMEOUT 600 ENVIRONMENT "CREEL_BUILD=${PROJECT_BINARY_DIR}")
endfunction()

creel_shipping_test(sarif)
# Nearly all of its time is the validator's.
if(NOT CREEL_SANITIZE)
    creel_shipping_test(schema)
endif()

if(CREEL_GUI AND CREEL_INSTALL AND NOT CREEL_SANITIZE)
    creel_shipping_test(export_game)
    creel_shipping_test(fetch_content)
    creel_shipping_test(pipeline)

    # It makes and unpacks the .deb files, for the others.
    creel_shipping_test(debs)
    creel_shipping_test(c_api)
    creel_shipping_test(find_package)
    creel_shipping_test(manuals)
    creel_shipping_test(installed "${PROJECT_SOURCE_DIR}/scripts/on-screen")
    set_tests_properties(shipping.debs PROPERTIES FIXTURES_SETUP debs)
    set_tests_properties(shipping.c_api shipping.find_package shipping.installed shipping.manuals PROPERTIES FIXTURES_REQUIRED debs)
    if(CREEL_WEB)
        creel_shipping_test(export_web)
        set_tests_properties(shipping.export_web PROPERTIES FIXTURES_REQUIRED debs)
    endif()
endif()

# Never built here, but known to the lint.
add_library(creel-examples OBJECT EXCLUDE_FROM_ALL
    "${PROJECT_SOURCE_DIR}/examples/engine/read_pack.cpp" "${PROJECT_SOURCE_DIR}/examples/engine/rules_only.cpp")
target_link_libraries(creel-examples PRIVATE Creel::pipeline)
