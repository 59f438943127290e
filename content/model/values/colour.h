#pragma once

#include <cstdint>

namespace creel {

/// Written `#rrggbb`.
struct Colour {
    std::uint32_t rgb = 0;
    bool operator==(const Colour&) const = default;
};

} // namespace creel
