#include "runtime/session/ranked/leaderboard_pages.h"

#include <algorithm>
#include <utility>

namespace creel {

LeaderboardPages::LeaderboardPages(RankedPlay& play, const Platform& platform)
    : play_(play), platform_(platform), connections_{play.game().changed.connect([this] { follow_game(); }),
                                                     play.leaders_changed.connect([this] { load(); })} {}

void LeaderboardPages::poll() {
    if (reload_at_ms_ && platform_.now_ms() >= *reload_at_ms_) {
        load();
    }
}

void LeaderboardPages::show_own(bool own) {
    shows_own_ = own;
    watch_fault_.reset();
    load();
}

void LeaderboardPages::turn_page(int direction) {
    if (page_) {
        page_number_ = std::clamp(page_number_ + direction, 1, page_->pages);
        watch_fault_.reset();
        load();
    }
}

void LeaderboardPages::watch(std::int64_t run_id, std::function<bool()> is_still_wanted) {
    watch_fault_.reset();
    play_.client().past_run(run_id, [this, asked = ++watches_, is_wanted = std::move(is_still_wanted)](
                                        const ranked::Answer<ranked::PastRun>& run) {
        if (asked == watches_ && is_up() && is_wanted() && play_.phase() == RankedPlay::Phase::idle) {
            watch_fault_ = run ? play_.watch(*run) : run.error().message;
            changed();
        }
    });
}

bool LeaderboardPages::is_up() const {
    return play_.game().is_in_ranked() && play_.game().stage() == Stage::menu;
}

void LeaderboardPages::follow_game() {
    const bool is_elsewhere = std::exchange(loaded_spot_, play_.spot()) != play_.spot();
    if (is_elsewhere) {
        page_.reset();
        page_number_ = 1;
    }
    if (std::exchange(was_up_, is_up()) != is_up() || is_elsewhere) {
        ++watches_;
        watch_fault_.reset();
        load();
    }
}

void LeaderboardPages::load() {
    constexpr int leaders_per_page = 10;
    reload_at_ms_.reset();
    if (!is_up() || play_.spot().empty()) {
        return;
    }
    const auto keeping = [this, asked = ++loads_](auto& kept) {
        return [this, &kept, asked](const auto& answer) {
            if (asked == loads_) {
                kept = answer ? std::optional(*answer) : kept;
                conclude_load(answer ? nullptr : &answer.error());
            }
        };
    };
    shows_own_ ? play_.client().me(keeping(profile_))
               : play_.client().leaders(play_.spot(), page_number_, leaders_per_page, keeping(page_));
}

void LeaderboardPages::conclude_load(const ranked::Fault* fault) {
    load_fault_.reset();
    if (fault != nullptr) {
        load_fault_ = fault->code == "no-spot" ? RankedPlay::other_pack_words() : fault->message;
    }
    const std::int64_t pause_s = fault != nullptr && fault->may_pass ? std::max(3, fault->retry_after_s) : 20;
    reload_at_ms_ = platform_.now_ms() + (1000 * pause_s);
    changed();
}

} // namespace creel
