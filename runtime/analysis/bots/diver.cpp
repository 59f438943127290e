#include "runtime/analysis/bots/bot_controls.h"
#include "runtime/core/ticks.h"

#include <algorithm>

namespace creel {
namespace {

constexpr std::size_t lanes = 7;

/// Looks, aims for the best of a few lanes, and looks again.
class Diver {
public:
    Diver(const SkillProfile& profile, BotControls& controls)
        : profile_(profile), controls_(controls), dive_(controls.cast().dive),
          rules_(controls.plan().column.rules) {}

    void dive() {
        controls_.wait(ticks_in(rules_.cast_ms));
        while (dive_.phase != DivePhase::surfaced) {
            if (std::ssize(dive_.hooked) >= rules_.max_catch && dive_.phase == DivePhase::retract) {
                controls_.wait(1 + static_cast<int>(dive_.depth / std::max<std::int64_t>(
                                                                      1, per_tick(rules_.retract_ft_per_s))));
                continue;
            }
            const auto aim =
                lane_x(controls_.slips(profile_) ? static_cast<std::size_t>(controls_.whim().below(lanes))
                                                 : best_lane());
            const auto tremor = std::int64_t{profile_.slips} * spacing_ / 100;
            const auto input = Input::aim(static_cast<int>(aim + controls_.whim().between(-tremor, tremor)));
            controls_.wait(delay_);
            if (dive_.phase != DivePhase::surfaced) {
                controls_.apply(input);
            }
        }
    }

private:
    std::int64_t lane_x(std::size_t lane) const { return (static_cast<std::int64_t>(lane) - 3) * spacing_; }

    /// A fish that is not sought takes a place on the hook.
    std::int64_t worth_of(std::size_t candidate) const {
        const auto& sought = controls_.sought();
        return sought.empty()               ? 1 + controls_.plan().candidates()[candidate].fish->points
               : sought.contains(candidate) ? 20
                                            : -1;
    }

    std::size_t best_lane() const {
        const bool descends = dive_.phase == DivePhase::descend;
        const auto sight = profile_.feet_ahead * Decimal::one;
        const auto speed =
            std::max<std::int64_t>(1, per_tick(descends ? rules_.descend_ft_per_s : rules_.retract_ft_per_s));
        const auto stride = per_tick(rules_.steer_ft_per_s);
        // Where its last aim will have taken the hook by the time that the next one counts.
        const auto start = dive_.x + std::clamp<std::int64_t>(dive_.steering.value - dive_.x,
                                                              -stride * delay_, stride * delay_);
        const auto depth = dive_.depth + (descends ? speed * delay_ : -speed * delay_);

        std::array<std::int64_t, lanes> worth{};
        const auto& swimmers = dive_.swimmers;
        const auto top = descends ? depth : depth - sight;
        for (auto fish = std::ranges::lower_bound(swimmers, top, {}, &Swimmer::depth);
             fish != swimmers.end() && fish->depth < top + sight; ++fish) {
            const auto distance = std::abs(fish->depth - depth);
            const auto ticks = distance / speed;
            const auto x = fish->x_at(dive_.tick + delay_ + static_cast<int>(ticks)) - start;
            const auto reach = (fish->length / 2) + (descends ? 2 * rules_.hook_radius_ft.thousandths : 0);
            const auto nearness = sight - distance;
            const auto stake = descends ? -nearness * nearness / Decimal::one
                                        : worth_of(fish->candidate) * (sight + nearness);
            for (std::size_t lane = 0; lane < lanes; ++lane) {
                const auto hook = std::clamp(lane_x(lane) - start, -stride * ticks, stride * ticks);
                worth[lane] += std::abs(hook - x) <= reach ? stake : 0;
            }
        }
        for (std::size_t lane = 0; lane < lanes; ++lane) {
            // Of equals, the nearest.
            worth[lane] -= std::abs(lane_x(lane) - start) / 64;
        }
        return static_cast<std::size_t>(std::ranges::max_element(worth) - worth.begin());
    }

    const SkillProfile& profile_;
    BotControls& controls_;
    const Dive& dive_;
    const DiveRules& rules_;
    std::int64_t spacing_ = rules_.width_ft.thousandths / 8;
    /// A steady correction is quicker than a decision.
    int delay_ = ticks_in(profile_.reaction_ms / 3);
};

} // namespace

void dive_as(const SkillProfile& profile, BotControls& controls) {
    Diver(profile, controls).dive();
}

} // namespace creel
