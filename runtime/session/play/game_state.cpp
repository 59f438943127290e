#include "content/model/kinds/boss.h"
#include "runtime/core/inventory.h"
#include "runtime/session/play/game.h"

#include <algorithm>

namespace creel {

bool Game::is_diving() const {
    return stage() == Stage::playing && run_->plan().hooking == Hooking::dive && !shows_board() &&
           !shows_lake();
}

Shown Game::shown() const {
    Shown all{.content = &content_,
              .run = run_.get(),
              .fish = fish_ ? &fish_->as<Fish>() : nullptr,
              .depth_ft = subject_.depth_ft,
              .fish_on_board = fish_on_board(),
              .place =
                  is_in_career() ? content_.find(Place::kind(), career_play_.career().place).get() : nullptr,
              .when = &when(),
              .stage = stage(),
              .kind = shows_board()  ? SceneKind::board
                      : shows_lake() ? SceneKind::lake
                                     : SceneKind::dive,
              .is_night = is_night(),
              .is_paused = paused_,
              .previous_hook_ft = previous_hook_ft_,
              .tick_fraction = tick_fraction()};
    if (const auto* caught = trophy()) {
        all.kind = SceneKind::place;
        all.trophy = run_->plan().candidates()[caught->candidate].fish;
        all.trophy_lb = caught->weight_lb;
        all.is_grand = run_->plan().boss || all.trophy->mythic;
    } else if (in_menu_ && !aside_) {
        all.kind = SceneKind::place;
        all.is_title = !is_in_career() || career_play_.is_at_title();
        const auto bosses = all.is_title ? std::vector<RecordPtr>() : career_play_.bosses_here();
        const auto lurker =
            bosses.empty() ? nullptr : content_.find(Fish::kind(), bosses.front()->as<Boss>().fish);
        all.lurker = lurker ? &lurker->as<Fish>() : nullptr;
    }
    return all;
}

const Catch* Game::trophy() const {
    if (stage() != Stage::result || watched_ || run_->cast().landed.empty()) {
        return nullptr;
    }
    return &*std::ranges::max_element(run_->cast().landed, {}, [this](const Catch& caught) {
        return std::pair(run_->plan().candidates()[caught.candidate].fish->mythic, caught.weight_lb);
    });
}

bool Game::shows_board() const {
    return run_ && run_->plan().board &&
           (fight_progress() != nullptr || run_->plan().hooking != Hooking::dive ||
            (subject_.shows_map && !started_));
}

bool Game::shows_lake() const {
    if (!run_ || shows_board()) {
        return false;
    }
    const auto& plan = run_->plan();
    return duel_progress() != nullptr || rolls_dice(plan.hooking) ||
           (plan.hooking != Hooking::dive && plan.landing == Landing::duel);
}

const DuelProgress* Game::duel_progress() const {
    return Shown{.run = run_.get()}.duel_progress();
}

const FightProgress* Game::fight_progress() const {
    return Shown{.run = run_.get()}.fight_progress();
}

std::optional<std::size_t> Game::fish_on_board() const {
    if (!shows_board()) {
        return std::nullopt;
    }
    if (fight_progress() != nullptr) {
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
    return is_in_career() ? std::max(0, count_in(career_play_.career().boss_losses, boss) - (booked_ ? 1 : 0))
                          : free_play_.losses_to(boss);
}

Stage Game::stage() const {
    if (in_menu_) {
        return Stage::menu;
    }
    if (!run_) {
        return fish_ && subject_.spot.empty() ? Stage::portrait : Stage::blank;
    }
    if (!started_) {
        return Stage::ready;
    }
    return run_->cast().finished ? Stage::result : Stage::playing;
}

std::optional<std::int64_t> Game::best_score() const {
    const auto best = best_scores_.find(subject_.spot);
    return best == best_scores_.end() || aside_ ? std::nullopt : std::optional(best->second);
}

} // namespace creel
