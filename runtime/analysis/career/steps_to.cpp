#include "runtime/analysis/career/steps_to.h"

#include <algorithm>

namespace creel {
namespace {

/// The goals that the graph's earliest way to this one passes, in its order.
std::vector<RecordKey> goals_on_the_way(Needs needs, NeedId goal) {
    const Play play(needs, Play::Spending::refunded);
    auto goals = std::exchange(needs.goals, {goal});
    const auto urgency = urgencies(needs, play);
    std::erase_if(goals, [&urgency](NeedId id) { return urgency[id] == unwanted; });
    std::ranges::sort(goals, {}, [&play](NeedId id) { return play.order_of(id); });
    std::vector<RecordKey> keys;
    std::ranges::transform(goals, std::back_inserter(keys),
                           [&needs](NeedId id) { return needs.all[id].record->key(); });
    return keys;
}

/// None if it does not get there.
std::optional<Walkthrough> ending_at(Walkthrough walkthrough, const RecordKey& goal) {
    const auto arrival = std::ranges::find(walkthrough.arrivals, goal, &Arrival::goal);
    if (arrival == walkthrough.arrivals.end()) {
        return std::nullopt;
    }
    walkthrough.inputs.resize(arrival->after);
    walkthrough.arrivals.erase(arrival + 1, walkthrough.arrivals.end());
    return walkthrough;
}

} // namespace

Walkthrough steps_to(const Snapshot& content, const CareerProof& proof, const RecordKey& goal, Prover& prover,
                     CastOdds& odds, const Progress& progress) {
    auto shortest = ending_at(proof.walkthroughs[proof.proved.at(goal).first], goal).value_or(Walkthrough());
    const auto consider = [&](Walkthrough walkthrough) {
        if (auto own = ending_at(std::move(walkthrough), goal);
            own && own->inputs.size() < shortest.inputs.size()) {
            shortest = std::move(*own);
        }
    };
    const auto needs = Needs::of(content);
    const auto order = goals_on_the_way(needs, needs.by_record.at(content.find(goal).get()));
    Traveller traveller(content, shortest.seed,
                        [&progress](const CareerInput& /*input*/, const CareerLog& /*log*/) {
                            return proceed(progress, 0, 1);
                        });
    LuckyAttempts attempts(odds);
    Planner planner(needs, traveller, attempts, prover, {.order = order});
    while (!traveller.has_reached(goal) && planner.advance()) {
    }
    consider({shortest.seed, traveller.inputs(), traveller.arrivals()});
    // A traveller accepts every quest that it passes.
    auto inputs = shortest.inputs;
    std::erase_if(inputs, [&](const CareerInput& input) {
        const RecordKey quest{&Quest::kind(), input.id};
        return input.type == CareerInput::Type::accept &&
               std::ranges::count(shortest.arrivals, quest, &Arrival::goal) == 0;
    });
    consider(play_again(content, shortest.seed, inputs).walkthrough);
    return shortest;
}

} // namespace creel
