#include "runtime/replay/ranked_dive.h"
#include "runtime/session/play/game.h"

#include <utility>

namespace creel {

// In a career.

void Game::set_career_scene(const Snapshot& content, const std::string& spot, const Angler& angler,
                            std::uint32_t seed) {
    given_angler_ = angler;
    seed_ = seed;
    in_menu_ = true;
    restart();
    set_content(content, {.spot = spot});
}

void Game::end_career() {
    free_play_.angler = {.turn_based = angler().turn_based};
    given_angler_.reset();
    seed_ = 1;
    in_menu_ = is_standalone();
    resolve();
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
    set_paused(!awaits_turn(run_->plan(), run_->cast()));
}

bool Game::has_cast_to_save() const {
    return is_in_career() && stage() == Stage::playing && !booked_;
}

void Game::save_cast() {
    if (has_cast_to_save()) {
        career_play_.save_cast(*run_);
    }
}

void Game::book_cast() {
    if (is_in_career() && !std::exchange(booked_, true)) {
        career_play_.book(run_->plan().spot->id(), run_->recording());
    }
}

// On a leaderboard.

void Game::offer_ranked() {
    offers_ranked_ = true;
    announce();
}

void Game::enter_ranked() {
    if (!offers_ranked_ || aside_) {
        return;
    }
    const bool is_career = is_in_career();
    career_play_.close();
    restart();
    aside_ = {subject_, is_career};
    given_angler_ = ranked_angler();
    in_menu_ = true;
    resolve();
}

void Game::leave_ranked() {
    if (!aside_) {
        return;
    }
    const auto aside = *aside_;
    restart();
    aside_.reset();
    given_angler_.reset();
    in_menu_ = true;
    seed_ = platform_.fresh_seed();
    aside.is_career ? career_play_.show_title() : show(aside.subject);
}

void Game::start_ranked_dive(const std::string& spot, std::uint32_t seed) {
    restart();
    seed_ = seed;
    show({.spot = spot});
    start_cast();
}

void Game::watch_ranked_dive(const std::string& spot, const Recording& recording) {
    release_all();
    start_ranked_dive(spot, recording.seed);
    watched_ = recording;
    announce();
}

} // namespace creel
