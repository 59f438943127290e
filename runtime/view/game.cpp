#include "runtime/view/game.h"

#include "content/check/structure.h"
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

} // namespace

std::uint32_t fresh_seed() {
    return QRandomGenerator::global()->bounded(1'000'000U);
}

Game::Game(Host host, QObject* parent)
    : QObject(parent), host_(host), seed_(is_standalone() ? fresh_seed() : 1), in_menu_(is_standalone()),
      clock_([this](double seconds) { advance(seconds); }) {}

void Game::set_content(const Snapshot& content, const Subject& subject) {
    if (subject.spot != subject_.spot) {
        restart();
        run_.reset();
    } else if (subject != subject_ && screen() == Screen::Result) {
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
    angler_.night = night;
    resolve();
}

void Game::set_seed(std::uint32_t seed) {
    seed_ = seed;
    restart();
    announce();
}

void Game::watch(const Recording& recording) {
    seed_ = recording.seed;
    release_all();
    cast();
    watched_ = recording;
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
    if (!run_) {
        return;
    }
    restart();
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
    in_menu_ = is_standalone();
    set_seed(is_standalone() ? fresh_seed() : seed_);
}

void Game::chooseSpot(const QString& id) {
    show({.spot = id.toStdString()});
}

void Game::aimAt(double x_ft) {
    if (screen() != Screen::Playing || watched_) {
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
    const auto& shown = spot ? spot : fish;
    if (const auto errors = shown ? errors_in_use(content_, shown) : Findings(); !errors.empty()) {
        const auto cause = with_place(errors.front());
        notice_ = run_ || (fish_ && !spot) ? tr("Showing the last good version. %1").arg(cause)
                                           : tr("This cannot be played yet. %1").arg(cause);
        announce();
        return;
    }
    fish_ = fish;
    const auto earlier = std::exchange(
        run_, spot ? std::make_unique<Playthrough>(CastPlan::of(content_, spot, angler_), seed_) : nullptr);
    if (run_ && earlier && started_) {
        replay(*earlier);
    }
    announce();
}

void Game::replay(const Playthrough& earlier) {
    if (!played_) {
        played_ = earlier.recording();
        // A cast that was played out is played out again, however long it now takes.
        played_->ticks = earlier.cast().finished ? std::numeric_limits<int>::max() : played_->ticks;
    }
    const auto followed = run_->follow(*played_);
    if (!followed && !run_->cast().finished) {
        notice_ = tr("The cast stops here, since its next input no longer fits. %1")
                      .arg(translated(followed.error()));
    }
    paused_ = !run_->cast().finished && (paused_ || !followed || earlier.cast().finished);
    previous_hook_ft_ = hook_ft(run_->cast().dive);
}

void Game::restart() {
    if (run_) {
        if (run_->cast().finished) {
            auto& best = best_scores_[subject_.spot];
            best = std::max(best, run_->cast().score);
        }
        run_ = std::make_unique<Playthrough>(run_->plan(), seed_);
    }
    started_ = false;
    paused_ = false;
    watched_.reset();
    played_.reset();
    previous_hook_ft_ = {};
    tick_fraction_ = 0;
}

void Game::apply(const Input& input) {
    if (screen() != Screen::Playing) {
        return;
    }
    played_.reset();
    auto logged = run_->log().size();
    if (run_->apply(input)) {
        for (; logged < run_->log().size(); ++logged) {
            Q_EMIT happened(run_->log()[logged]);
        }
    }
}

void Game::tick() {
    if (watched_) {
        for (const auto& timed :
             std::ranges::equal_range(watched_->inputs, run_->cast().tick, {}, &TimedInput::tick)) {
            apply(timed.input);
        }
    }
    previous_hook_ft_ = hook_ft(run_->cast().dive);
    apply(Input::tick());
    if (run_->cast().finished) {
        paused_ = false;
        announce();
    }
}

void Game::advance(double seconds) {
    if (screen() == Screen::Playing) {
        tick_fraction_ += seconds * ticks_per_second;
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
