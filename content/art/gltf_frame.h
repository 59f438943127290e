#pragma once

#include <array>
#include <span>

namespace tinygltf {
class Node;
} // namespace tinygltf

namespace creel::gltf {

using Triple = std::array<double, 3>;

/// `sum + share * added`.
Triple with_share(Triple sum, double share, const Triple& added);

/// Where a node's x, y and z axes and its origin go.
struct Frame {
    std::array<Triple, 3> axes{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
    Triple origin{};

    /// From its parent's.
    static Frame of(const tinygltf::Node& node);
    /// Column by column.
    static Frame of(std::span<const double, 16> matrix);

    Triple direction(const Triple& local) const;
    Triple point(const Triple& local) const { return with_share(origin, 1, direction(local)); }
    /// Still square to its surface, however that is stretched or mirrored. Its length is 1, or 0.
    Triple normal(const Triple& local) const;
    bool is_mirrored() const;
    Frame around(const Frame& inner) const;
    void add(double share, const Frame& other);
};

} // namespace creel::gltf
