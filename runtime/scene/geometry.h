#pragma once

#include <glm/geometric.hpp>
#include <glm/gtc/quaternion.hpp>
#include <glm/trigonometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

namespace creel {

using Vec2 = glm::vec2;
using Vec3 = glm::vec3;
using Rotation = glm::quat;

inline constexpr Vec3 x_axis{1, 0, 0};
inline constexpr Vec3 y_axis{0, 1, 0};
inline constexpr Vec3 z_axis{0, 0, 1};

struct Rect {
    Vec2 corner;
    Vec2 size;

    Vec2 centre() const { return corner + (size / 2.F); }
    bool contains(Vec2 point) const {
        return point.x >= corner.x && point.y >= corner.y && point.x <= corner.x + size.x &&
               point.y <= corner.y + size.y;
    }
    bool operator==(const Rect&) const = default;
};

inline Rotation turned(const Vec3& axis, float degrees) {
    return glm::angleAxis(glm::radians(degrees), axis);
}

inline Vec3 uniform(float scale) {
    return Vec3(scale);
}

/// Of length 1, or else all zero.
inline Vec3 unit(const Vec3& way) {
    const auto length = glm::length(way);
    return length > 0 ? way / length : Vec3();
}

inline Vec3 normal_of(const Vec3& first, const Vec3& second) {
    return unit(glm::cross(first, second));
}

} // namespace creel
