#include "runtime/analysis/reach/components.h"

#include <algorithm>
#include <numeric>
#include <unordered_set>
#include <utility>

namespace creel {
namespace {

/// Each node after all that it leads to, but for those on a circle with it.
std::vector<std::size_t> finishing_order(const Edges& edges) {
    std::vector<std::size_t> finished;
    std::vector<bool> seen(edges.size());
    std::vector<std::pair<std::size_t, std::size_t>> trail;
    const auto enter = [&](std::size_t node) {
        if (!seen[node]) {
            seen[node] = true;
            trail.emplace_back(node, 0);
        }
    };
    for (std::size_t root = 0; root < edges.size(); ++root) {
        for (enter(root); !trail.empty();) {
            if (auto& [node, followed] = trail.back(); followed < edges[node].size()) {
                enter(edges[node][followed++]);
            } else {
                finished.push_back(node);
                trail.pop_back();
            }
        }
    }
    return finished;
}

} // namespace

Edges reversed(const Edges& edges) {
    Edges back(edges.size());
    for (std::size_t from = 0; from < edges.size(); ++from) {
        for (const auto to : edges[from]) {
            back[to].push_back(from);
        }
    }
    return back;
}

// Kosaraju's algorithm, turned round so that a component is found after all that it points to.
std::vector<std::vector<std::size_t>> sinks_of(const Edges& edges) {
    const auto none = edges.size();
    std::vector<std::size_t> root_of(edges.size(), none);
    std::vector<std::vector<std::size_t>> sinks;
    for (auto order = finishing_order(reversed(edges)); !order.empty(); order.pop_back()) {
        const auto root = order.back();
        if (root_of[root] != none) {
            continue;
        }
        root_of[root] = root;
        std::vector members{root};
        bool is_sink = true;
        for (std::size_t next = 0; next < members.size(); ++next) {
            for (const auto to : edges[members[next]]) {
                if (root_of[to] == none) {
                    root_of[to] = root;
                    members.push_back(to);
                }
                is_sink = is_sink && root_of[to] == root;
            }
        }
        if (is_sink) {
            sinks.push_back(std::move(members));
        }
    }
    return sinks;
}

Walk::Walk(const Edges& edges, const std::vector<std::size_t>& origins)
    : nodes(origins), parents(origins.size()) {
    std::iota(parents.begin(), parents.end(), std::size_t{0});
    std::unordered_set<std::size_t> seen(origins.begin(), origins.end());
    for (std::size_t next = 0; next < nodes.size(); ++next) {
        for (const auto to : edges[nodes[next]]) {
            if (seen.insert(to).second) {
                nodes.push_back(to);
                parents.push_back(next);
            }
        }
    }
}

std::vector<std::size_t> Walk::way_back(std::size_t position) const {
    std::vector way{nodes[position]};
    for (; parents[position] != position; position = parents[position]) {
        way.push_back(nodes[parents[position]]);
    }
    return way;
}

} // namespace creel
