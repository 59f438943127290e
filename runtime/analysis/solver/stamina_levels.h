#pragma once

#include "runtime/core/tile/fight.h"

#include <algorithm>

namespace creel {

/// Stamina levels from `low` to `high`, both included.
struct Levels {
    std::uint16_t low = 0xFFFF;
    std::uint16_t high = 0;

    bool empty() const { return low > high; }
    std::size_t size() const { return empty() ? 0 : std::size_t{1} + high - low; }
    bool contains(std::size_t level) const { return low <= level && level <= high; }
    Levels within(Levels other) const { return {std::max(low, other.low), std::min(high, other.high)}; }
    /// The shortest run that holds both.
    Levels with(Levels other) const { return {std::min(low, other.low), std::max(high, other.high)}; }
    bool operator==(const Levels&) const = default;
};

/// The staminas that a fight's grounds can lead to, numbered from the lowest.
class StaminaLevels {
public:
    /// Beats that do the same to the stamina in every phase have the same one.
    using Effect = std::uint16_t;

    static constexpr std::uint16_t landed = 0;

    explicit StaminaLevels(const FightSetup& fight);

    std::uint16_t full() const { return static_cast<std::uint16_t>(staminas_.size() - 1); }
    int stamina(std::size_t level) const { return staminas_[level]; }
    std::uint16_t level_of(int stamina) const;
    /// Of a beat that begins with these switches on, and ends on this ground.
    Effect effect(SwitchMask mask, std::uint8_t ground) const { return effects_[mask][ground]; }
    /// For each level, the level after such a beat.
    const std::vector<std::uint16_t>& after(Effect effect) const { return after_[effect]; }
    /// The levels, cut wherever the phase changes.
    const std::vector<Levels>& bands() const { return bands_; }
    std::size_t band_of(std::size_t level) const { return band_of_[level]; }

private:
    std::vector<int> staminas_;
    std::vector<std::vector<Effect>> effects_;
    std::vector<std::vector<std::uint16_t>> after_;
    std::vector<Levels> bands_;
    std::vector<std::uint16_t> band_of_;
};

} // namespace creel
