#include "runtime/core/fortune.h"
#include "runtime/view/game.h"

#include <algorithm>

namespace creel {

bool Game::is_diving() const {
    return screen() == Screen::Playing && !shows_board() && !shows_lake() &&
           run_->plan().hooking == Hooking::dive;
}

bool Game::shows_board() const {
    return run_ && run_->plan().board &&
           (bout() != nullptr || run_->plan().hooking != Hooking::dive || (subject_.shows_map && !started_));
}

bool Game::shows_lake() const {
    if (!run_ || shows_board()) {
        return false;
    }
    const auto& plan = run_->plan();
    return clash() != nullptr || rolls_dice(plan.hooking) ||
           (plan.hooking != Hooking::dive && plan.landing == Landing::duel);
}

const Clash* Game::clash() const {
    if (!run_) {
        return nullptr;
    }
    const auto& clash = run_->cast().clash;
    return clash ? &*clash : nullptr;
}

const Bout* Game::bout() const {
    if (!run_) {
        return nullptr;
    }
    const auto& bout = run_->cast().bout;
    return bout ? &*bout : nullptr;
}

std::optional<std::size_t> Game::fish_on_board() const {
    if (!shows_board()) {
        return std::nullopt;
    }
    if (bout() != nullptr) {
        return run_->cast().hooked[run_->cast().fought].candidate;
    }
    const auto& candidates = run_->plan().candidates();
    const auto shown = run_->plan().boss
                           ? candidates.begin()
                           : std::ranges::find(candidates, started_ ? nullptr : fish_, &Candidate::record);
    return shown != candidates.end() ? std::optional(static_cast<std::size_t>(shown - candidates.begin()))
                                     : std::nullopt;
}

int Game::losses_to_boss() const {
    if (!run_ || !run_->plan().boss) {
        return 0;
    }
    const auto& boss = run_->plan().boss->id();
    return is_in_career() ? std::max(0, count_in(journey_.career().boss_losses, boss) - (booked_ ? 1 : 0))
                          : count_in(boss_losses_, boss);
}

Game::Screen Game::screen() const {
    if (in_menu_) {
        return Screen::Menu;
    }
    if (!run_) {
        return fish_ && subject_.spot.empty() ? Screen::Portrait : Screen::Blank;
    }
    if (!started_) {
        return Screen::Ready;
    }
    return run_->cast().finished ? Screen::Result : Screen::Playing;
}

std::optional<std::int64_t> Game::best_score() const {
    const auto best = best_scores_.find(subject_.spot);
    return best == best_scores_.end() || aside_ ? std::nullopt : std::optional(best->second);
}

} // namespace creel
