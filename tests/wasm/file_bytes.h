#pragma once

#include <cstdio>
#include <memory>
#include <string>

namespace creel::test {

/// WASI's C++ library has no file streams.
inline std::string bytes_at(const std::string& path) {
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path.c_str(), "rb"), std::fclose);
    std::string bytes;
    for (int byte = 0; file && (byte = std::fgetc(file.get())) != EOF;) {
        bytes += static_cast<char>(byte);
    }
    return bytes;
}

} // namespace creel::test
