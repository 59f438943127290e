#pragma once

#include <cstddef>
#include <vector>

namespace creel {

/// For each node, the nodes that it points to.
using Edges = std::vector<std::vector<std::size_t>>;

Edges reversed(const Edges& edges);

/// The strongly connected components that no edge leaves. It does not recurse, however long a chain is.
std::vector<std::vector<std::size_t>> sinks_of(const Edges& edges);

/// A breadth-first walk.
struct Walk {
    /// From the nearest, with the origins first.
    std::vector<std::size_t> nodes;
    /// For each of those, the position of the one that it was reached from. An origin has its own.
    std::vector<std::size_t> parents;

    Walk(const Edges& edges, const std::vector<std::size_t>& origins);

    /// The nodes from the one at this position back to its origin.
    std::vector<std::size_t> way_back(std::size_t position) const;
};

} // namespace creel
