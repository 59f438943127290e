#include "runtime/analysis/career/lock_plays.h"

#include "content/model/kinds/boss.h"

#include <algorithm>

namespace creel {
namespace {

/// Hooks the boss and gives up, until its bait is gone.
std::vector<CareerInput> losing_play(const Snapshot& content, const Walkthrough& walkthrough,
                                     const Gamble& gamble) {
    Traveller traveller(content, walkthrough.seed);
    for (const auto& input : std::span(walkthrough.inputs).first(gamble.after)) {
        std::ignore = traveller.take(input);
    }
    const auto& boss = content.find(gamble.boss)->as<Boss>();
    const auto& box = traveller.career().inventory.baits;
    for (auto left = count_in(box, boss.bait); left > 0; --left) {
        std::ignore = traveller.take({CareerInput::Type::cast, boss.spot, {.ticks = 1}});
    }
    return box.contains(boss.bait) ? std::vector<CareerInput>() : traveller.inputs();
}

/// Does all else first, then buys the wrong things. None if the goal can be reached even so.
std::optional<std::vector<CareerInput>> wasteful_play(const Snapshot& content, const Needs& needs,
                                                      const SoftLock& lock, Prover& prover, CastOdds& odds,
                                                      const Progress& progress) {
    Traveller traveller(content, 1, [&progress](const CareerInput& /*input*/, const CareerLog& /*log*/) {
        return proceed(progress, 0, 1);
    });
    LuckyAttempts attempts(odds);
    Planner planner(needs, traveller, attempts, prover);
    planner.tasks().withhold(lock.wanted);
    bool has_bought_all = true;
    std::size_t locked_after = 0;
    for (const auto& ware : lock.squandered) {
        // As soon as it can, so that the play is short.
        bool is_bought = false;
        while (!(is_bought = planner.tasks().squander(ware).has_value()) && planner.advance()) {
        }
        has_bought_all = has_bought_all && is_bought;
        locked_after = is_bought ? traveller.inputs().size() : locked_after;
    }
    planner.tasks().withhold(std::nullopt);
    while (planner.advance()) {
    }
    if (traveller.has_reached(lock.lost->key())) {
        return has_bought_all ? std::nullopt : std::optional(std::vector<CareerInput>());
    }
    const auto inputs = std::span(traveller.inputs()).first(locked_after);
    return std::vector(inputs.begin(), inputs.end());
}

} // namespace

std::vector<PlayedLock> play_soft_locks(const Snapshot& content, const Reach& reach, const CareerProof& proof,
                                        Prover& prover, CastOdds& odds, const Progress& progress) {
    // Each play is as long as the game, and mending the first few mostly shows how to mend the rest.
    constexpr std::size_t most_played = 20;
    std::vector<PlayedLock> locks;
    locks.reserve(proof.gambles.size());
    for (const auto& gamble : proof.gambles) {
        locks.push_back({bait_lock(content, content.find(gamble.boss)),
                         locks.size() < most_played ? losing_play(content, proof.walkthroughs.front(), gamble)
                                                    : std::vector<CareerInput>()});
    }
    for (auto& lock : find_soft_locks(content, reach)) {
        const auto proved = proof.proved.find(lock.lost->key());
        if (proved == proof.proved.end()) {
            locks.push_back({std::move(lock)});
        } else if (lock.squandered.empty()) {
            // The first walkthrough earned the bait again for every boss that it caught, but for its gambles.
            if (proved->second.first > 0) {
                locks.push_back({std::move(lock)});
            }
        } else if (auto inputs = wasteful_play(content, reach.needs(), lock, prover, odds, progress)) {
            locks.push_back({std::move(lock), std::move(*inputs)});
        }
    }
    return locks;
}

} // namespace creel
