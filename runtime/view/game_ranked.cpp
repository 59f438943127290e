#include "runtime/leaderboard/ranked/ranked_dive.h"
#include "runtime/view/game.h"

#include <utility>

namespace creel {

void Game::offer_ranked() {
    offers_ranked_ = true;
    announce();
}

void Game::enterRanked() {
    if (!offers_ranked_ || aside_) {
        return;
    }
    const bool is_career = is_in_career();
    journey_.close();
    restart();
    aside_ = {std::exchange(angler_, ranked_angler()), subject_, std::exchange(has_picked_tackle_, true),
              is_career};
    in_menu_ = true;
    resolve();
}

void Game::leaveRanked() {
    if (!aside_) {
        return;
    }
    const auto aside = *aside_;
    restart();
    aside_.reset();
    angler_ = aside.angler;
    has_picked_tackle_ = aside.has_picked_tackle;
    in_menu_ = true;
    seed_ = fresh_seed();
    aside.is_career ? journey_.show_title() : show(aside.subject);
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
