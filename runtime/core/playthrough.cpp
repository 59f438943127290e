#include "runtime/core/playthrough.h"

#include <algorithm>

namespace creel {

Recording Recording::until(int position) const {
    Recording part{.seed = seed};
    for (const auto& timed : inputs) {
        if (timed.tick + std::ssize(part.inputs) >= position) {
            break;
        }
        part.inputs.push_back(timed);
    }
    const auto next_tick = part.inputs.size() < inputs.size() ? inputs[part.inputs.size()].tick : ticks;
    part.ticks = std::clamp(position - static_cast<int>(part.inputs.size()), 0, next_tick);
    return part;
}

Playthrough::Playthrough(CastPlan plan, std::uint32_t seed)
    : plan_(std::move(plan)), cast_(start_cast(plan_, seed, log_)), recording_{.seed = seed} {}

tl::expected<void, Message> Playthrough::apply(const Input& input) {
    auto outcome = step(plan_, cast_, input, log_);
    if (outcome && input.type != Input::Type::tick) {
        recording_.inputs.push_back({cast_.tick, input});
    }
    recording_.ticks = cast_.tick;
    return outcome;
}

tl::expected<void, Message> Playthrough::follow(const Recording& recording) {
    const auto wait_until = [this](int tick) {
        wait(plan_, cast_, std::max(tick, cast_.tick) - cast_.tick, log_);
        recording_.ticks = cast_.tick;
    };
    for (const auto& [tick, input] : recording.inputs) {
        if (tick < cast_.tick || input.type == Input::Type::tick) {
            return tl::unexpected(Message(phrase("The recorded inputs are out of order.")));
        }
        wait_until(tick);
        if (auto outcome = apply(input); !outcome) {
            return outcome;
        }
    }
    wait_until(recording.ticks);
    return {};
}

std::uint64_t Playthrough::checksum() const {
    // FNV-1a, over each figure's eight bytes from the lowest.
    std::uint64_t hash = 0xCBF29CE484222325U;
    for (const auto& event : log_) {
        for (const std::int64_t figure : {static_cast<std::int64_t>(event.type), std::int64_t{event.tick},
                                          std::int64_t{event.fish}, event.x, event.depth, event.value}) {
            for (unsigned shift = 0; shift < 64; shift += 8) {
                hash = (hash ^ ((static_cast<std::uint64_t>(figure) >> shift) & 0xFFU)) * 0x100000001B3U;
            }
        }
    }
    return hash;
}

} // namespace creel
