#include "runtime/analysis/solver/stamina_levels.h"

#include "runtime/core/tile/resolve.h"

#include <map>
#include <set>

namespace creel {
namespace {

/// A fish gets onto an impassable ground only if it starts there, or if its cell changes under it.
bool may_end_on(const FightSetup& fight, std::uint8_t ground) {
    const auto& board = *fight.board;
    return board.grounds[ground].passable || ground == board.ground_index(board.start) || fight.wears ||
           !fight.switches.empty();
}

} // namespace

StaminaLevels::StaminaLevels(const FightSetup& fight) {
    const auto grounds = fight.board->grounds.size();
    std::vector<std::pair<SwitchMask, std::uint8_t>> samples;
    std::map<std::vector<int>, Effect> by_costs;
    effects_.assign(fight.shown.size(), std::vector<Effect>(grounds));
    for (std::size_t index = 0; index < effects_.size() * grounds; ++index) {
        const auto mask = static_cast<SwitchMask>(index / grounds);
        const auto ground = static_cast<std::uint8_t>(index % grounds);
        if (!may_end_on(fight, ground)) {
            continue;
        }
        std::vector<int> costs;
        costs.reserve(fight.phases.size());
        for (const auto& phase : fight.phases) {
            costs.push_back(stamina_cost(fight, phase.tempers[mask], ground));
        }
        const auto [known, is_new] =
            by_costs.try_emplace(std::move(costs), static_cast<Effect>(samples.size()));
        if (is_new) {
            samples.emplace_back(mask, ground);
        }
        effects_[mask][ground] = known->second;
    }

    std::set<int> found{0, fight.stamina};
    for (std::vector<int> unfollowed{fight.stamina}; !unfollowed.empty();) {
        const auto from = unfollowed.back();
        unfollowed.pop_back();
        for (const auto& [mask, ground] : samples) {
            if (const auto to = stamina_after(fight, from, mask, ground); found.insert(to).second) {
                unfollowed.push_back(to);
            }
        }
    }
    staminas_.assign(found.begin(), found.end());

    for (const auto& [mask, ground] : samples) {
        auto& after = after_.emplace_back();
        for (const auto stamina : staminas_) {
            after.push_back(stamina == 0 ? landed : level_of(stamina_after(fight, stamina, mask, ground)));
        }
    }
    band_of_.push_back(0);
    for (std::uint16_t level = 1; level <= full(); ++level) {
        if (bands_.empty() || fight.phase_index(stamina(level)) != fight.phase_index(stamina(level - 1U))) {
            bands_.emplace_back();
        }
        bands_.back() = bands_.back().with({level, level});
        band_of_.push_back(static_cast<std::uint16_t>(bands_.size() - 1));
    }
}

std::uint16_t StaminaLevels::level_of(int stamina) const {
    return static_cast<std::uint16_t>(std::ranges::lower_bound(staminas_, stamina) - staminas_.begin());
}

} // namespace creel
