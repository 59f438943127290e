foreach(name IN ITEMS translated wrapped)
    add_test(NAME translations.${name} COMMAND "${CREEL_PYTHON}" -B "${CMAKE_CURRENT_SOURCE_DIR}/${name}_test.py")
endforeach()
