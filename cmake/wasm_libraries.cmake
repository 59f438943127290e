# The libraries for WebAssembly, built from Debian's headers, under the names of the native ones.

# /usr/include holds the native C library too, so it must stay out of the path.
set(links "${PROJECT_BINARY_DIR}/wasm_include")
file(MAKE_DIRECTORY "${links}")
foreach(name fmt glm nlohmann stb tiny_gltf.h tl)
    if(NOT EXISTS "/usr/include/${name}")
        message(FATAL_ERROR "/usr/include/${name} is missing. scripts/build installs what this build needs.")
    endif()
    file(CREATE_LINK "/usr/include/${name}" "${links}/${name}" SYMBOLIC)
endforeach()

# What libc++abi lacks, and the bodies of the libraries that are one header each.
file(CONFIGURE OUTPUT wasm_libraries.cpp CONTENT [[
#include <nlohmann/json.hpp>

#include <cstdio>
#include <cstdlib>
#include <ostream>

extern "C" void* __cxa_allocate_exception(std::size_t) noexcept {
    std::fputs("Creel has stopped, at an error that it cannot handle in WebAssembly.\n", stderr);
    std::abort();
}
extern "C" void __cxa_throw(void*, void*, void* (*)(void*)) { std::abort(); }
extern "C" void __cxa_rethrow() { std::abort(); }

#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_JPEG
#define STBI_ONLY_PNG
#define STBI_NO_STDIO
#define STBI_NO_THREAD_LOCALS
#include <stb/stb_image.h>

// tinygltf's writers name this, which the library lacks. Nothing calls them.
template <>
class std::basic_ofstream<char> : public std::ostream {
public:
    explicit basic_ofstream(const char*, openmode = out);
    bool is_open() const;
};

#define TINYGLTF_IMPLEMENTATION
#define TINYGLTF_NOEXCEPTION
#include <tiny_gltf.h>

// Last, since it leaves macros with short names behind.
#define STB_VORBIS_NO_INTEGER_CONVERSION
#define STB_VORBIS_NO_PUSHDATA_API
#define STB_VORBIS_NO_STDIO
#include <stb/stb_vorbis.h>
]])
add_library(creel_wasm_libraries STATIC "${PROJECT_BINARY_DIR}/wasm_libraries.cpp")
target_include_directories(creel_wasm_libraries SYSTEM PUBLIC "${links}")
target_compile_definitions(creel_wasm_libraries PUBLIC
    FMT_HEADER_ONLY TINYGLTF_NO_FS TINYGLTF_NO_STB_IMAGE TINYGLTF_NO_STB_IMAGE_WRITE)

foreach(name fmt::fmt glm::glm nlohmann_json::nlohmann_json PkgConfig::GLTF Threads::Threads tl::expected)
    add_library(${name} ALIAS creel_wasm_libraries)
endforeach()
