# A toolchain file, for WebAssembly with Debian's Clang. The web player's core is built with it.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
set(CREEL_WASM TRUE)
set(CREEL_TOOLS OFF CACHE BOOL "Qt does not build here")
set(CREEL_INSTALL OFF CACHE BOOL "")

# The newest Clang that has its C++ library for WebAssembly. scripts/packages.sh names the same versions.
set(CMAKE_CXX_COMPILER clang++)
foreach(version 18 19 22)
    if(EXISTS "/usr/lib/llvm-${version}/lib/wasm32-wasi/libc++.a")
        set(CMAKE_CXX_COMPILER "/usr/bin/clang++-${version}")
    endif()
endforeach()
# Debian keeps its C library under this target's name, which Clang calls deprecated.
set(CMAKE_CXX_COMPILER_TARGET wasm32-wasi)
# Its C++ library has no exceptions, so `throw` compiles and then ends the program.
set(CMAKE_CXX_FLAGS_INIT "-Wno-deprecated -fignore-exceptions")
# The stack comes first in memory, so that its overflow traps and overwrites no data.
set(CMAKE_EXE_LINKER_FLAGS_INIT "-Wl,--stack-first,-z,stack-size=1048576,--strip-all")
set(CMAKE_EXECUTABLE_SUFFIX_CXX .wasm)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
