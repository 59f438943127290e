#include "runtime/session/play/game.h"

#include "content/check/structure.h"
#include "content/model/fish_at.h"
#include "content/model/kinds/boss.h"
#include "content/model/kinds/gear.h"
#include "content/model/kinds/locale.h"
#include "content/model/texts.h"
#include "runtime/core/calendar.h"
#include "runtime/words/translation.h"

#include <algorithm>
#include <utility>

namespace creel {
namespace {

constexpr double idle_after_seconds = 20;

} // namespace

Game::Game(Host host, Platform& platform)
    : host_(host), platform_(platform), seed_(is_standalone() ? platform.fresh_seed() : 1),
      in_menu_(is_standalone()) {}

void Game::set_content(const Snapshot& content, const Subject& subject) {
    if (subject.spot != subject_.spot || subject.boss != subject_.boss) {
        restart();
        run_.reset();
    } else if (((subject.fish != subject_.fish || subject.depth_ft != subject_.depth_ft) &&
                stage() == Stage::result) ||
               (demonstration_ && !content.is(content_))) {
        // A line is a win only in the content that it was worked out for.
        restart();
    }
    if (subject.fish != subject_.fish) {
        fish_ = nullptr;
    }
    content_ = in_own_words(content);
    subject_ = subject;
    resolve();
}

void Game::set_night(bool night) {
    if (!given_angler_) {
        // An hour of the other half of the day would say otherwise.
        if (std::exchange(free_play_.angler.night, night) != night) {
            free_play_.angler.when.hour.reset();
        }
    }
    resolve();
}

void Game::set_when(const When& when) {
    if (!given_angler_) {
        free_play_.angler = at_time(content_, free_play_.angler, when);
    }
    resolve();
}

void Game::set_tackle(const std::string& bait, const std::vector<std::string>& gear) {
    free_play_.has_picked_tackle = true;
    change_angler([&](Angler& angler) {
        angler.bait = bait;
        angler.gear = gear;
    });
}

void Game::set_turn_based(bool turn_based) {
    if (is_in_career()) {
        restart();
        career_play_.apply(
            {turn_based ? CareerInput::Type::play_in_turns : CareerInput::Type::play_in_real_time});
        return;
    }
    change_angler([turn_based](Angler& angler) { angler.turn_based = turn_based; });
}

void Game::change_angler(const std::function<void(Angler&)>& change) {
    restart();
    change(angler());
    resolve();
}

void Game::change_free_play(const std::function<void(FreePlay&)>& change) {
    restart();
    change(free_play_);
    resolve();
}

void Game::set_language(const std::string& code) {
    if (std::exchange(language_, code) == code) {
        return;
    }
    spoken_.reset();
    content_ = in_own_words(content_);
    career_play_.reword();
    resolve();
}

Snapshot Game::in_own_words(const Snapshot& content) {
    if (!spoken_ || !spoken_->is(content)) {
        spoken_ = in_locale(content, locale_for(content, language_));
    }
    return *spoken_;
}

void Game::set_seed(std::uint32_t seed) {
    if (is_in_career()) {
        leave();
        return;
    }
    seed_ = seed;
    start_over();
    announce();
}

void Game::wake() {
    awake_seconds_ = idle_after_seconds;
}

bool Game::needs_frames() const {
    return !paused_ && stage() != Stage::blank && awake_seconds_ > 0;
}

void Game::cast() {
    if (aside_) {
        ranked_dive_wanted();
        return;
    }
    is_in_career() ? career_play_.fish_again() : start_cast();
}

void Game::start_cast() {
    if (!run_) {
        return;
    }
    start_over();
    in_menu_ = false;
    started_ = true;
    for (const auto& [control, held] : std::exchange(held_, {})) {
        hold(control.second, control.first, held);
    }
    save_cast();
    announce();
}

void Game::cast_in_new_water() {
    seed_ = platform_.fresh_seed();
    cast();
}

void Game::set_paused(bool paused) {
    paused_ = paused && stage() == Stage::playing;
    if (paused_) {
        save_cast();
    }
    announce();
}

void Game::leave() {
    if (is_in_career()) {
        restart();
        career_play_.show_place();
        return;
    }
    in_menu_ = is_standalone();
    set_seed(is_standalone() ? platform_.fresh_seed() : seed_);
}

void Game::resolve() {
    // Chosen luck is for one cast.
    if (auto& luck = angler().chosen_luck; luck && luck->seed != seed_) {
        luck = nullptr;
    }
    notice_.reset();
    const auto spot = content_.find(Spot::kind(), subject_.spot);
    const auto fish = content_.find(Fish::kind(), subject_.fish);
    if (const auto errors = spot   ? errors_in_cast(spot)
                            : fish ? errors_in_use(content_, fish)
                                   : Findings();
        !errors.empty()) {

        notice_ = Message(run_ || (fish_ && !spot) ? phrase("Showing the last good version. %1")
                                                   : phrase("This cannot be played yet. %1"),
                          {with_place(errors.front())});
        announce();
        return;
    }
    fish_ = spot && fish ? fish_at(content_, spot->as<Spot>(), fish->id()) : fish;
    const auto earlier =
        std::exchange(run_, spot ? std::make_unique<Playthrough>(plan_at(spot), seed_) : nullptr);
    if (run_ && earlier && started_) {
        replay(*earlier);
        previous_hook_ft_ = hook_ft();
    }
    announce();
}

Angler Game::angler_at(const Record& spot) const {
    return given_angler_ ? *given_angler_ : free_play_.angler_at(content_, spot);
}

Angler Game::angler_for_subject(const Record& spot) const {
    auto lent = angler_at(spot);
    if (const auto boss = content_.find(Boss::kind(), subject_.boss)) {
        lent.bait = boss->as<Boss>().bait;
        lent.gear = loadout_without(*boss, demonstration_ ? demonstration_->without : std::nullopt);
        lent.turn_based = lent.turn_based && !demonstration_;
        // As it is proved.
        lent.level = 1;
    }
    return lent;
}

Findings Game::errors_in_cast(const RecordPtr& spot) const {
    const auto angler = angler_for_subject(*spot);
    std::vector used{spot, content_.find(Boss::kind(), subject_.boss),
                     content_.find(Bait::kind(), angler.bait), boss_on_bait(content_, *spot, angler.bait)};
    for (const auto& id : angler.gear) {
        used.push_back(content_.find(Gear::kind(), id));
    }
    for (const auto& record : used) {
        if (auto errors = record ? errors_in_use(content_, record) : Findings(); !errors.empty()) {
            return errors;
        }
    }
    return {};
}

CastPlan Game::plan_at(const RecordPtr& spot) const {
    const auto boss = content_.find(Boss::kind(), subject_.boss);
    auto plan = boss ? CastPlan::for_boss(content_, boss, angler_for_subject(*spot))
                     : CastPlan::of(content_, spot, angler_for_subject(*spot));
    if (demonstration_) {
        plan.pace.script = demonstration_->script;
    }
    if (boss && demonstration_ && demonstration_->without) {
        plan.fights.front().take_away(*demonstration_->without);
    }
    return plan;
}

/// A cast changes the angler, and so the next one needs a new plan.
void Game::start_over() {
    const bool had_started = started_;
    restart();
    if (had_started) {
        resolve();
    }
}

void Game::restart() {
    if (run_) {
        if (started_ && is_in_career()) {
            book_cast();
        } else if (started_ && !demonstration_ && !aside_) {
            free_play_.book(content_, *run_);
        }
        if (run_->cast().finished && !aside_) {
            auto& best = best_scores_[subject_.spot];
            best = std::max(best, run_->cast().score);
        }
        run_ = std::make_unique<Playthrough>(run_->plan(), seed_);
    }
    started_ = false;
    paused_ = false;
    booked_ = false;
    watched_.reset();
    demonstration_.reset();
    timeline_.forget();
    previous_hook_ft_ = {};
    tick_fraction_ = 0;
}

void Game::announce() {
    wake();
    changed();
    framed(0);
}

} // namespace creel
