#pragma once

#include <cstdint>
#include <map>
#include <memory>

namespace creel {

/// The luck of one cast, search or match, as a walkthrough chose it. It replaces raw outputs of the generator
/// and nothing else, so it can bring about only what the rules give some weight.
struct ChosenLuck {
    /// In place of the career's next.
    std::uint32_t seed = 0;
    /// By the state in which the generator gives them.
    std::map<std::uint32_t, std::uint32_t> outputs;

    bool operator==(const ChosenLuck&) const = default;
};

/// Null for luck that nobody chose.
using ChosenLuckPtr = std::shared_ptr<const ChosenLuck>;

} // namespace creel
