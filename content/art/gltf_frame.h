#pragma once

#include <array>
#include <span>
#include <vector>

namespace creel::gltf {

using Triple = std::array<double, 3>;

/// `sum + share * added`.
Triple with_share(Triple sum, double share, const Triple& added);

/// How a node stands within its parent, and its morph weights. What it does not set is empty.
struct NodeState {
    std::vector<double> matrix;
    std::vector<double> translation;
    std::vector<double> rotation;
    std::vector<double> scale;
    std::vector<double> weights;
};

/// Where a node's x, y and z axes and its origin go.
struct Frame {
    std::array<Triple, 3> axes{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
    Triple origin{};

    /// From its parent's.
    static Frame of(const NodeState& node);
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
