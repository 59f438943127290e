#include "runtime/analysis/solver/stamina_levels.h"

#include "runtime/core/tile/resolve.h"

#include <set>

namespace creel {

StaminaLevels::StaminaLevels(const FightSetup& fight) : after_(fight.board->grounds.size()) {
    const auto& board = *fight.board;
    std::map<std::uint8_t, Cell> sample_cells;
    for (std::size_t index = 0; index < board.cells.size(); ++index) {
        if (board.grounds[board.cells[index]].passable || board.cell_at(index) == board.start) {
            sample_cells.try_emplace(board.cells[index], board.cell_at(index));
        }
    }
    const auto stamina_after = [&fight](Cell cell, int stamina) {
        return resolve(fight, {.cell = cell, .stamina = stamina}, Step::stay, Action::wait()).state.stamina;
    };

    std::set<int> found{0, fight.stamina};
    for (std::vector<int> unfollowed{fight.stamina}; !unfollowed.empty();) {
        const auto from = unfollowed.back();
        unfollowed.pop_back();
        for (const auto& [ground, cell] : sample_cells) {
            if (const auto to = stamina_after(cell, from); found.insert(to).second) {
                unfollowed.push_back(to);
            }
        }
    }
    staminas_.assign(found.begin(), found.end());

    for (const auto& [ground, cell] : sample_cells) {
        for (const auto stamina : staminas_) {
            after_[ground].push_back(stamina == 0 ? landed : level_of(stamina_after(cell, stamina)));
        }
    }
    band_of_.push_back(0);
    for (std::uint16_t level = 1; level <= full(); ++level) {
        if (bands_.empty() || fight.temper_index(stamina(level)) != fight.temper_index(stamina(level - 1U))) {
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
