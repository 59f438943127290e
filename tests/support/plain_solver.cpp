#include "tests/support/plain_solver.h"

#include "runtime/core/tile/intents.h"
#include "runtime/core/tile/resolve.h"

#include <algorithm>
#include <map>

namespace creel::test {
namespace {

// The first two entries of every list of states.
constexpr std::size_t lost = 0;
constexpr std::size_t won = 1;
constexpr std::size_t start = 2;

struct Option {
    double chance = 0;
    /// One for each action.
    std::vector<std::size_t> next;
};

struct Listing {
    std::vector<FightState> states{{}, {}};
    std::vector<std::vector<Option>> options{{}, {}};
    std::map<FightState, std::size_t> numbers;
    bool has_win = false;

    std::size_t number_of(const FightState& state) {
        const auto [entry, is_new] = numbers.try_emplace(state, states.size());
        if (is_new) {
            states.push_back(state);
        }
        return entry->second;
    }

    void expand_next(const FightSetup& fight, const std::vector<Action>& actions, bool is_last_beat) {
        const auto state = states[options.size()];
        const auto weighted = intents(fight, state);
        auto& own = options.emplace_back();
        for (const auto& [intent, weight] : weighted) {
            auto& option = own.emplace_back(
                Option{static_cast<double>(weight) / static_cast<double>(total_weight(weighted))});
            for (const auto& action : actions) {
                if (refusal(fight, state, action)) {
                    continue;
                }
                const auto beat = resolve(fight, state, intent, action);
                const bool goes_on = beat.ending == Ending::none && !is_last_beat;
                has_win = has_win || beat.ending == Ending::landed;
                option.next.push_back(goes_on                         ? number_of(beat.state)
                                      : beat.ending == Ending::landed ? won
                                                                      : lost);
            }
        }
    }
};

} // namespace

PlainAnswer solve_plainly(const FightSetup& fight) {
    const auto actions = all_actions(fight);
    PlainAnswer answer;
    Listing listing;
    listing.number_of(FightState::start_of(fight));
    for (int beat = 1; beat <= fight.max_beats; ++beat) {
        for (const auto known = listing.states.size(); listing.options.size() < known;) {
            listing.expand_next(fight, actions, beat == fight.max_beats);
        }
        if (listing.has_win && answer.fewest_beats == 0) {
            answer.fewest_beats = static_cast<std::size_t>(beat);
        }
    }
    std::vector<double> chances(listing.states.size());
    chances[won] = 1;
    for (int beat = 0; beat < fight.max_beats; ++beat) {
        const auto later = chances;
        for (auto state = start; state < chances.size(); ++state) {
            chances[state] = 0;
            for (const auto& [chance, next] : listing.options[state]) {
                chances[state] +=
                    chance *
                    later[std::ranges::max(next, {}, [&later](std::size_t other) { return later[other]; })];
            }
        }
    }
    answer.win_probability = chances[start];
    answer.states = listing.states.size() - start;
    return answer;
}

} // namespace creel::test
