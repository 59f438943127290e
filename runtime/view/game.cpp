#include "runtime/view/game.h"

#include "content/check/structure.h"
#include "content/model/kinds/boss.h"
#include "content/model/kinds/gear.h"
#include "runtime/analysis/demonstration.h"
#include "runtime/core/fortune.h"
#include "runtime/core/ticks.h"
#include "runtime/view/text.h"

#include <QRandomGenerator>

#include <algorithm>
#include <utility>

namespace creel {
namespace {

constexpr double idle_after_seconds = 20;

QPointF hook_ft(const Dive& dive) {
    return {Decimal{dive.x}.to_double(), Decimal{dive.depth}.to_double()};
}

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
    content_ = content;
    subject_ = subject;
    resolve();
}

void Game::set_night(bool night) {
    angler_.night = is_in_career() ? angler_.night : night;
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
    return best == best_scores_.end() ? std::nullopt : std::optional(best->second);
}

void Game::hold(int direction, Device device, bool held) {
    if (std::exchange(held_[{device, direction}], held) != held && !watched_) {
        apply(Input::steer(static_cast<int>(held_[{device, 1}]) - static_cast<int>(held_[{device, -1}]),
                           device));
    }
}

void Game::release_all() {
    for (const auto& [control, held] : std::map(held_)) {
        hold(control.second, control.first, false);
    }
}

std::optional<Message> Game::act(const Action& action, Device device) {
    if (screen() != Screen::Playing || watched_) {
        return std::nullopt;
    }
    const auto input = Input::act(action.code(), device);
    auto reason = refusal(run_->plan(), run_->cast(), input);
    apply(input);
    announce();
    return reason;
}

void Game::move(const Move& move, Device device) {
    if (!watched_ && !paused_) {
        apply(Input::move(move.code(), device));
        announce();
    }
}

void Game::hurry() {
    const auto logged = run_ ? run_->log().size() : 0;
    while (screen() == Screen::Playing && !paused_ && run_->log().size() == logged &&
           !awaits_turn(run_->plan(), run_->cast())) {
        tick();
    }
}

void Game::step() {
    if (screen() == Screen::Ready) {
        cast();
    }
    setPaused(true);
    if (screen() == Screen::Playing) {
        tick();
        Q_EMIT framed(1.0 / ticks_per_second);
    }
}

void Game::wake() {
    awake_seconds_ = idle_after_seconds;
    clock_.set_running(!paused_ && screen() != Screen::Blank);
}

void Game::cast() {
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
    announce();
}

void Game::castInNewWater() {
    seed_ = fresh_seed();
    cast();
}

void Game::setPaused(bool paused) {
    paused_ = paused && screen() == Screen::Playing;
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

void Game::aimAt(double x_ft) {
    if (!is_diving() || watched_) {
        return;
    }
    // To a tenth of a foot, so that a trembling hand does not fill the recording.
    const auto wall = run_->plan().column.rules.width_ft.thousandths / 2;
    const auto aim =
        Input::aim(static_cast<int>(std::clamp(Decimal::nearest(x_ft).thousandths / 100 * 100, -wall, wall)));
    if (aim != run_->cast().dive.steering) {
        apply(aim);
    }
}

void Game::resolve() {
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
        previous_hook_ft_ = hook_ft(run_->cast().dive);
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
        } else if (started_ && !demonstration_) {
            keep_fortune();
        }
        if (run_->cast().finished) {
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

bool Game::apply(const Input& input) {
    if (screen() != Screen::Playing) {
        return false;
    }
    auto logged = run_->log().size();
    if (!run_->apply(input)) {
        return false;
    }
    forget_played();
    paused_ = paused_ && !run_->cast().finished;
    for (; logged < run_->log().size(); ++logged) {
        Q_EMIT happened(run_->log()[logged]);
    }
    if (run_->cast().finished) {
        book_cast();
    }
    return true;
}

void Game::tick() {
    const auto is_landing = [this] { return bout() != nullptr || clash() != nullptr; };
    const bool was_landing = is_landing();
    for (auto next = run_->recording().inputs.size(); watched_ && next < watched_->inputs.size(); ++next) {
        if (const auto& timed = watched_->inputs[next];
            timed.tick != run_->cast().tick || !apply(timed.input)) {
            break;
        }
    }
    previous_hook_ft_ = hook_ft(run_->cast().dive);
    apply(Input::tick());
    if (run_->cast().finished || was_landing != is_landing()) {
        announce();
    }
}

void Game::advance(double seconds) {
    if (screen() == Screen::Playing && !awaits_turn(run_->plan(), run_->cast())) {
        tick_fraction_ += seconds * speed_ * ticks_per_second;
        while (tick_fraction_ >= 1 && screen() == Screen::Playing) {
            tick_fraction_ -= 1;
            tick();
        }
    } else if (!is_standalone()) {
        awake_seconds_ -= seconds;
        clock_.set_running(awake_seconds_ > 0);
    }
    Q_EMIT framed(seconds);
}

void Game::announce() {
    wake();
    Q_EMIT changed();
    Q_EMIT framed(0);
}

} // namespace creel
