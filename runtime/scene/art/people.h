#pragma once

#include "runtime/scene/mesh.h"

#include <string_view>

namespace creel {

enum class Hat : std::uint8_t { brimmed, cap, woollen, none };

/// How someone looks, in a scene and in a portrait.
struct Person {
    Colour coat;
    Colour skin{0xe9b48c};
    Colour hair{0x5a3a24};
    Colour hat_colour{0xe2543e};
    Hat hat = Hat::brimmed;
    bool has_glasses = false;

    /// The same id always gives the same person.
    static Person named(std::string_view id);
    bool operator==(const Person&) const = default;
};

enum class Arms : std::uint8_t { down, forward, raised };

/// Where `Arms::forward` holds a rod.
inline constexpr Vec3 rod_grip{0, 0.56F, 0.26F};

/// 1 tall, on the origin, and facing along z.
Mesh person_mesh(const Person& person, Arms arms);

} // namespace creel
