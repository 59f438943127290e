#pragma once

#include "runtime/core/chosen_luck.h"

#include <cstdint>
#include <span>
#include <vector>

namespace creel {

/// One result of a rule that rolls. Play draws from the same list that odds sum over.
template <class Result>
struct Outcome {
    Result result;
    std::int64_t weight = 0;
};

template <class Result>
using Outcomes = std::vector<Outcome<Result>>;

template <class List>
std::int64_t total_weight(const List& outcomes) {
    std::int64_t total = 0;
    for (const auto& outcome : outcomes) {
        total += outcome.weight;
    }
    return total;
}

/// A Mulberry32 stream.
class Random {
public:
    explicit Random(std::uint32_t seed = 0, ChosenLuckPtr luck = nullptr)
        : state_(seed), luck_(std::move(luck)) {}

    /// A run's stream with this number: 0 for the hooking, and from 1 for each landing in turn.
    static Random stream(std::uint32_t seed, std::uint32_t number, ChosenLuckPtr luck = nullptr);

    std::uint32_t next();
    /// The key of that output in a chosen luck.
    std::uint32_t next_state() const { return state_ + stride; }
    /// A stream of its own, for one output. Drawing from it shifts no later draw of this one.
    Random fork() { return Random(next(), luck_); }
    /// What `below` makes of an output.
    static std::int64_t scaled(std::uint64_t output, std::int64_t bound);
    /// From 0 to `bound` − 1. It takes one output whatever the bound, so an edit never shifts later draws.
    std::int64_t below(std::int64_t bound) { return scaled(next(), bound); }
    /// Both ends are included.
    std::int64_t between(std::int64_t min, std::int64_t max) { return min + below(max - min + 1); }

    /// One of the outcomes, by weight. Null when none has any weight.
    template <class List>
    const auto* draw(const List& outcomes) {
        auto left = below(total_weight(outcomes));
        decltype(&outcomes[0].result) drawn = nullptr;
        for (const auto& outcome : outcomes) {
            left -= outcome.weight;
            if (left < 0) {
                drawn = &outcome.result;
                break;
            }
        }
        return drawn;
    }

    bool operator==(const Random&) const = default;

private:
    static constexpr std::uint32_t stride = 0x6D2B79F5U;

    std::uint32_t state_;
    ChosenLuckPtr luck_;
};

} // namespace creel
