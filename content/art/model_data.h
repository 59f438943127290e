#pragma once

#include "content/art/image.h"

#include <array>
#include <functional>
#include <optional>
#include <string>

namespace creel {

/// A 3D model as plain triangles, in its own axes and units.
struct ModelData {
    struct Point {
        std::array<float, 3> position{};
        /// All zero where the model has none.
        std::array<float, 3> normal{};
    };
    /// As it is before any animation.
    struct Corner : Point {
        /// sRGB, from 0 to 1. It and the opacity multiply the texture's.
        std::array<float, 3> colour{1, 1, 1};
        float opacity = 1;
        std::array<float, 2> uv{};
        /// How much it follows each of its triangle's `points`. A triangle may be a piece of a larger one.
        std::array<float, 3> shares{};
    };
    struct Triangle {
        std::array<Corner, 3> corners;
        std::optional<std::size_t> texture;
        /// Whether what lies behind it shows through, as far as its opacity allows.
        bool is_blended = false;
        /// Positions in what `pose` gives.
        std::array<std::size_t, 3> points{};
    };
    struct Clip {
        std::string name;
        double seconds = 0;
    };

    std::vector<Triangle> triangles;
    std::vector<Image> textures;
    std::vector<Clip> clips;
    /// Where the model's points are at a moment of a clip. It reads the asset, which must still be there.
    std::function<std::vector<Point>(std::size_t clip, double seconds)> pose;
};

} // namespace creel
