#include "runtime/view/game.h"

#include "content/check/structure.h"
#include "content/model/kinds/boss.h"
#include "content/model/kinds/gear.h"
#include "runtime/analysis/demonstration.h"
#include "runtime/core/fortune.h"
#include "runtime/view/text.h"

#include <QRandomGenerator>

#include <algorithm>
#include <utility>

namespace creel {
namespace {

constexpr double idle_after_seconds = 20;

RecordPtr humblest_rod(const Snapshot& content, Landing landing) {
    RecordPtr best;
    for (const auto& record : content.records(Gear::kind())) {
        const auto& gear = record->as<Gear>();
        if (gear.is_rod_for(landing) && (!best || gear.tier < best->as<Gear>().tier) &&
            errors_in_use(content, record).empty()) {
            best = record;
        }
    }
    return best;
}

} // namespace

std::uint32_t fresh_seed() {
    return QRandomGenerator::global()->bounded(1'000'000U);
}

Game::Game(Host host, QObject* parent)
    : QObject(parent), host_(host), seed_(is_standalone() ? fresh_seed() : 1), in_menu_(is_standalone()),
      clock_([this](double seconds) { advance(seconds); }) {}

void Game::set_content(const Snapshot& content, const Subject& subject) {
    if (subject.spot != subject_.spot || subject.boss != subject_.boss) {
        restart();
        run_.reset();
    } else if (((subject.fish != subject_.fish || subject.depth_ft != subject_.depth_ft) &&
                screen() == Screen::Result) ||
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
    angler_.night = is_in_career() || aside_ ? angler_.night : night;
    resolve();
}

void Game::set_tackle(const std::string& bait, const std::vector<std::string>& gear) {
    has_picked_tackle_ = true;
    change_angler([&](Angler& angler) {
        angler.bait = bait;
        angler.gear = gear;
    });
}

void Game::set_turn_based(bool turn_based) {
    if (is_in_career()) {
        restart();
        journey_.apply(
            {turn_based ? CareerInput::Type::play_in_turns : CareerInput::Type::play_in_real_time});
        return;
    }
    change_angler([turn_based](Angler& angler) { angler.turn_based = turn_based; });
}

void Game::change_angler(const std::function<void(Angler&)>& change) {
    restart();
    change(angler_);
    resolve();
}

void Game::set_career_scene(const Snapshot& content, const std::string& spot, const Angler& angler,
                            std::uint32_t seed) {
    angler_ = angler;
    seed_ = seed;
    in_menu_ = true;
    restart();
    set_content(content, {.spot = spot});
}

void Game::end_career() {
    angler_ = {.turn_based = angler_.turn_based};
    seed_ = 1;
    in_menu_ = is_standalone();
    resolve();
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

void Game::watch(const Recording& recording) {
    seed_ = recording.seed;
    release_all();
    cast();
    watched_ = recording;
}

void Game::watch(const Line& line, const std::vector<std::string>& gear, const QString& caption) {
    restart();
    demonstration_ = {gear, script_of(line), caption};
    resolve();
    if (run_ && notice_.isEmpty()) {
        started_ = true;
        watched_ = recording_of(run_->plan(), line);
        announce();
    }
}

void Game::wake() {
    awake_seconds_ = idle_after_seconds;
    clock_.set_running(!paused_ && screen() != Screen::Blank);
}

void Game::cast() {
    if (aside_) {
        Q_EMIT ranked_dive_wanted();
        return;
    }
    is_in_career() ? journey_.fish_again() : start_cast();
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

void Game::resume_cast(const Recording& recording) {
    if (!run_) {
        return;
    }
    std::ignore = run_->follow(recording);
    in_menu_ = false;
    started_ = true;
    previous_hook_ft_ = hook_ft();
    // The key that was held then is up now.
    if (const auto steering = run_->cast().dive.steering;
        is_diving() && steering.type == Input::Type::steer && steering.value != 0) {
        apply(Input::steer(0, steering.device));
    }
    setPaused(!awaits_turn(run_->plan(), run_->cast()));
}

bool Game::has_cast_to_save() const {
    return is_in_career() && screen() == Screen::Playing && !booked_;
}

void Game::save_cast() {
    if (has_cast_to_save()) {
        journey_.save_cast(*run_);
    }
}

void Game::castInNewWater() {
    seed_ = fresh_seed();
    cast();
}

void Game::setPaused(bool paused) {
    paused_ = paused && screen() == Screen::Playing;
    if (paused_) {
        save_cast();
    }
    announce();
}

void Game::leave() {
    if (is_in_career()) {
        restart();
        journey_.show_place();
        return;
    }
    in_menu_ = is_standalone();
    set_seed(is_standalone() ? fresh_seed() : seed_);
}

void Game::chooseSpot(const QString& id) {
    show({.spot = id.toStdString()});
}

void Game::resolve() {
    // Chosen luck is for one cast.
    if (angler_.chosen_luck && angler_.chosen_luck->seed != seed_) {
        angler_.chosen_luck = nullptr;
    }
    notice_.clear();
    const auto spot = content_.find(Spot::kind(), subject_.spot);
    const auto fish = content_.find(Fish::kind(), subject_.fish);
    if (const auto errors = spot   ? errors_in_cast(spot)
                            : fish ? errors_in_use(content_, fish)
                                   : Findings();
        !errors.empty()) {
        const auto cause = with_place(errors.front());
        notice_ = run_ || (fish_ && !spot) ? tr("Showing the last good version. %1").arg(cause)
                                           : tr("This cannot be played yet. %1").arg(cause);
        announce();
        return;
    }
    fish_ = fish;
    const auto earlier =
        std::exchange(run_, spot ? std::make_unique<Playthrough>(plan_at(spot), seed_) : nullptr);
    if (run_ && earlier && started_) {
        replay(*earlier);
        previous_hook_ft_ = hook_ft();
    }
    announce();
}

Angler Game::angler_at(const Record& spot) const {
    auto angler = angler_;
    if (const auto rod = has_picked_tackle_ || is_in_career()
                             ? nullptr
                             : humblest_rod(content_, spot.as<Spot>().landing)) {
        angler.gear.push_back(rod->id());
    }
    return angler;
}

Angler Game::angler_for_subject(const Record& spot) const {
    auto angler = angler_at(spot);
    if (const auto boss = content_.find(Boss::kind(), subject_.boss)) {
        angler.bait = boss->as<Boss>().bait;
        angler.gear = demonstration_ ? demonstration_->gear : boss->as<Boss>().loadout;
        angler.turn_based = angler.turn_based && !demonstration_;
        // As it is proved.
        angler.level = 1;
    }
    return angler;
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

/// The plan's angler may have tackle that was only lent.
void Game::keep_fortune() {
    const auto& before = run_->plan().angler;
    const auto after = after_cast(content_, run_->plan(), run_->cast());
    std::ranges::copy(std::span(after.gear).subspan(before.gear.size()), std::back_inserter(angler_.gear));
    angler_.bait = after.bait != before.bait ? after.bait : angler_.bait;
    angler_.level = after.level != before.level ? after.level : angler_.level;
    angler_.fortune = after.fortune;
}

void Game::book_cast() {
    if (is_in_career() && !std::exchange(booked_, true)) {
        journey_.book(run_->plan().spot->id(), run_->recording());
    }
}

void Game::restart() {
    if (run_) {
        if (started_ && is_in_career()) {
            book_cast();
        } else if (started_ && !demonstration_ && !aside_) {
            keep_fortune();
        }
        if (run_->cast().finished && !aside_) {
            auto& best = best_scores_[subject_.spot];
            best = std::max(best, run_->cast().score);
            if (run_->plan().boss && run_->cast().landed.empty()) {
                ++boss_losses_[run_->plan().boss->id()];
            }
        }
        run_ = std::make_unique<Playthrough>(run_->plan(), seed_);
    }
    started_ = false;
    paused_ = false;
    booked_ = false;
    watched_.reset();
    demonstration_.reset();
    forget_played();
    previous_hook_ft_ = {};
    tick_fraction_ = 0;
}

void Game::announce() {
    wake();
    Q_EMIT changed();
    Q_EMIT framed(0);
}

} // namespace creel
