#include "runtime/analysis/bots/lookahead_pool.h"

#include <algorithm>
#include <mutex>

namespace creel {

Lookahead LookaheadPool::borrow(const FightSetup& fight, const FittedPhase& phase) {
    Lookahead wanted(fight, phase);
    const std::lock_guard lock(mutex_);
    const auto known = std::ranges::find_if(
        spare_, [&wanted](const Lookahead& spare) { return spare.has_fight_of(wanted); });
    if (known != spare_.end()) {
        remembered_ -= known->remembered();
        wanted = std::move(*known);
        spare_.erase(known);
    }
    return wanted;
}

void LookaheadPool::give_back(Lookahead lookahead) {
    constexpr std::size_t most_remembered = 1'000'000;
    constexpr std::size_t most_fights = 400;
    const std::lock_guard lock(mutex_);
    remembered_ += lookahead.remembered();
    spare_.push_front(std::move(lookahead));
    while (remembered_ > most_remembered || spare_.size() > most_fights) {
        remembered_ -= spare_.back().remembered();
        spare_.pop_back();
    }
}

} // namespace creel
