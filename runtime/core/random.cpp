#include "runtime/core/random.h"

namespace creel {

Random Random::stream(std::uint32_t seed, std::uint32_t number, ChosenLuckPtr luck) {
    // The output of the seed's own stream after `number` others.
    return Random(Random(seed + (number * stride)).next(), std::move(luck));
}

std::uint32_t Random::next() {
    state_ += stride;
    if (luck_) {
        if (const auto chosen = luck_->outputs.find(state_); chosen != luck_->outputs.end()) {
            return chosen->second;
        }
    }
    auto mixed = (state_ ^ (state_ >> 15U)) * (state_ | 1U);
    mixed ^= mixed + ((mixed ^ (mixed >> 7U)) * (mixed | 61U));
    return mixed ^ (mixed >> 14U);
}

std::int64_t Random::scaled(std::uint64_t output, std::int64_t bound) {
    // (output × bound) >> 32, in halves so that a sum of many weights cannot overflow.
    const auto wide = static_cast<std::uint64_t>(bound);
    return static_cast<std::int64_t>((output * (wide >> 32U)) + ((output * (wide & 0xFFFFFFFFU)) >> 32U));
}

} // namespace creel
