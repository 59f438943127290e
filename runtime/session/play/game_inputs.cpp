#include "runtime/core/ticks.h"
#include "runtime/session/play/game.h"

#include <algorithm>
#include <utility>

namespace creel {
namespace {

/// The most of a cast that a kill takes back.
constexpr int ticks_between_saves = ticks_per_second / 2;

} // namespace

void Game::hold(int direction, Device device, bool held) {
    if (std::exchange(held_[{device, direction}], held) != held && !watched_) {
        apply(Input::steer(static_cast<int>(held_[{device, 1}]) - static_cast<int>(held_[{device, -1}]),
                           device));
    }
}

bool Game::is_held(int direction, Device device) const {
    const auto known = held_.find({device, direction});
    return known != held_.end() && known->second;
}

void Game::release_all() {
    for (const auto& [control, held] : std::map(held_)) {
        hold(control.second, control.first, false);
    }
}

std::optional<Message> Game::act(const Action& action, Device device) {
    if (stage() != Stage::playing || watched_) {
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
    // The server refuses a run that took less time than its ticks.
    if (aside_ && !watched_) {
        return;
    }
    const auto logged = run_ ? run_->log().size() : 0;
    while (stage() == Stage::playing && !paused_ && run_->log().size() == logged &&
           !awaits_turn(run_->plan(), run_->cast())) {
        tick();
    }
}

void Game::step() {
    if (stage() == Stage::ready) {
        cast();
    }
    set_paused(true);
    if (stage() == Stage::playing) {
        tick();
        framed(1.0 / ticks_per_second);
    }
}

void Game::aim_at(double x_ft) {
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

bool Game::apply(const Input& input) {
    if (stage() != Stage::playing) {
        return false;
    }
    auto logged = run_->log().size();
    if (!run_->apply(input)) {
        return false;
    }
    timeline_.forget();
    paused_ = paused_ && !run_->cast().finished;
    for (; logged < run_->log().size(); ++logged) {
        happened(run_->log()[logged]);
    }
    if (run_->cast().finished) {
        book_cast();
    } else if (input.type == Input::Type::act || input.type == Input::Type::move) {
        // Before its result is on screen, so that no move can be taken back.
        save_cast();
    } else if (input.type == Input::Type::tick && run_->cast().tick % ticks_between_saves == 0 &&
               has_cast_to_save()) {
        career_play_.save_cast_in_background(*run_);
    }
    return true;
}

void Game::tick() {
    const auto is_landing = [this] { return fight_progress() != nullptr || duel_progress() != nullptr; };
    const bool was_landing = is_landing();
    for (auto next = run_->recording().inputs.size(); watched_ && next < watched_->inputs.size(); ++next) {
        if (const auto& timed = watched_->inputs[next];
            timed.tick != run_->cast().tick || !apply(timed.input)) {
            break;
        }
    }
    previous_hook_ft_ = hook_ft();
    apply(Input::tick());
    if (run_->cast().finished || was_landing != is_landing()) {
        announce();
    }
}

void Game::advance(double seconds) {
    if (!needs_frames()) {
        return;
    }
    // A recording takes its own turns.
    if (stage() == Stage::playing && !is_on_hold_ && (watched_ || !awaits_turn(run_->plan(), run_->cast()))) {
        tick_fraction_ += seconds * speed_ * ticks_per_second;
        while (tick_fraction_ >= 1 && stage() == Stage::playing) {
            tick_fraction_ -= 1;
            tick();
        }
    } else {
        awake_seconds_ -= seconds;
    }
    framed(seconds);
}

Vec2 Game::hook_ft() const {
    const auto& dive = run_->cast().dive;
    return {Decimal{dive.x}.to_double(), Decimal{dive.depth}.to_double()};
}

} // namespace creel
