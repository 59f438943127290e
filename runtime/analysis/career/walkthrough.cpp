#include "runtime/analysis/career/walkthrough.h"

#include "content/model/kinds/boss.h"
#include "content/model/kinds/project.h"

#include <algorithm>

namespace creel {
namespace {

class ProofSearch {
public:
    ProofSearch(const Snapshot& content, const Reach& reach, Prover& prover, CastOdds& odds,
                const Progress& progress)
        : content_(content), reach_(reach), needs_(reach.needs()), prover_(prover), odds_(odds),
          progress_(progress) {}

    std::optional<CareerProof> run(const std::function<std::vector<Walkthrough>()>& playtests) && {
        plan({});
        for (const auto& order : reach_.orders()) {
            Itinerary itinerary;
            for (const auto goal : order) {
                itinerary.order.push_back(needs_.all[goal].record->key());
            }
            if (proof_.scarce.any() &&
                !std::ranges::all_of(itinerary.order, std::bind_front(&ProofSearch::is_proved, this))) {
                plan(std::move(itinerary));
            }
        }
        // What the first play spent may be just what a goal lacked.
        constexpr std::size_t most_focused = 4;
        for (std::size_t tried = 0; const auto& setback : std::vector(proof_.setbacks)) {
            if (proof_.scarce.any() && setback.was_due && !is_proved(setback.goal->key()) &&
                reach_.has(needs_.by_record.at(setback.goal.get())) && ++tried <= most_focused) {
                plan({.focus = setback.goal->key()});
            }
        }
        for (const auto& playtest :
             proof_.is_whole || !playtests ? std::vector<Walkthrough>() : playtests()) {
            if (!std::ranges::all_of(playtest.arrivals, std::bind_front(&ProofSearch::is_proved, this),
                                     &Arrival::goal)) {
                plan({}, playtest);
            }
        }
        std::erase_if(proof_.setbacks,
                      [this](const Setback& setback) { return is_proved(setback.goal->key()); });
        return is_cancelled_ ? std::nullopt : std::optional(std::move(proof_));
    }

    /// Only one that left nothing to report is worth trying again.
    std::optional<CareerProof> reuse(const CareerProof& earlier) && {
        if (earlier.walkthroughs.size() != 1 || !earlier.long_shots.empty() || !earlier.gambles.empty() ||
            !earlier.setbacks.empty()) {
            return std::nullopt;
        }
        auto repeated_step = earlier.repeated_steps.begin();
        const auto is_still_fair = [&](std::size_t position, const CareerStatus& status) {
            for (; repeated_step != earlier.repeated_steps.end() && repeated_step->position <= position;
                 ++repeated_step) {
                if (!repeated_step->yield_for ||
                    repeated_step->amount > limit() * repeated_step->yield_for(status, prover_, odds_)) {
                    return false;
                }
            }
            return proceed(progress_, 0, 1);
        };
        const auto& inputs = earlier.walkthroughs.front().inputs;
        auto again =
            play_again(content_, earlier.walkthroughs.front().seed, inputs, is_still_fair).walkthrough;
        const bool holds = again.inputs.size() == inputs.size();
        proof_ = {.repeated_steps = earlier.repeated_steps, .scarce = earlier.scarce};
        add(std::move(again));
        return holds && proof_.is_whole ? std::optional(std::move(proof_)) : std::nullopt;
    }

private:
    bool is_proved(const RecordKey& goal) const { return proof_.proved.contains(goal); }
    double limit() const { return content_.project()->as<Project>().long_shot_tries; }

    void plan(Itinerary itinerary, const Walkthrough& start = {}) {
        if (is_cancelled_) {
            return;
        }
        std::size_t reached = 0;
        Traveller traveller(
            content_, start.seed, [&](const CareerInput& /*input*/, const CareerLog& /*log*/) {
                return proceed(progress_, std::max(reached, proof_.proved.size()), needs_.goals.size());
            });
        for (const auto& input : start.inputs) {
            std::ignore = traveller.take(input);
        }
        LuckyAttempts attempts(odds_);
        Planner planner(needs_, traveller, attempts, prover_, itinerary);
        while (planner.advance()) {
            reached = traveller.arrivals().size();
        }
        is_cancelled_ = traveller.is_cancelled();
        const auto& tasks = planner.tasks();
        std::ranges::copy_if(tasks.repeated_steps(), std::back_inserter(proof_.long_shots),
                             [&](const RepeatedStep& repeated_step) {
                                 return repeated_step.tries() > limit() &&
                                        traveller.has_reached(repeated_step.goal) &&
                                        !is_proved(repeated_step.goal);
                             });
        if (proof_.walkthroughs.empty()) {
            proof_.setbacks = planner.setbacks();
            proof_.gambles = tasks.gambles();
            proof_.repeated_steps = tasks.repeated_steps();
        }
        if (const auto bosses = traveller.career().bosses.size();
            start.inputs.empty() && bosses > most_bosses_) {
            most_bosses_ = bosses;
            proof_.itinerary = std::move(itinerary);
        }
        proof_.scarce |= tasks.scarce_spent();
        add({start.seed, traveller.inputs(), traveller.arrivals()});
    }

    void add(Walkthrough walkthrough) {
        const auto before = proof_.proved.size();
        for (const auto& [goal, after] : walkthrough.arrivals) {
            proof_.proved.try_emplace(goal, proof_.walkthroughs.size(), after);
        }
        proof_.is_whole = proof_.proved.size() == needs_.goals.size();
        if (proof_.proved.size() > before) {
            proof_.walkthroughs.push_back(std::move(walkthrough));
        }
    }

    const Snapshot& content_;
    const Reach& reach_;
    const Needs& needs_;
    Prover& prover_;
    CastOdds& odds_;
    const Progress& progress_;
    CareerProof proof_;
    std::size_t most_bosses_ = 0;
    bool is_cancelled_ = false;
};

} // namespace

Replayed play_again(const Snapshot& content, std::uint32_t seed, std::span<const CareerInput> inputs,
                    const std::function<bool(std::size_t, const CareerStatus&)>& before_each) {
    Traveller traveller(content, seed);
    std::optional<Message> refusal;
    for (const auto& input : inputs) {
        // `before_each` may look up what the input names.
        if (before_each && (creel::refusal(traveller.status(), input) ||
                            !before_each(traveller.inputs().size(), traveller.status()))) {
            break;
        }
        if (const auto taken = traveller.take(input); !taken) {
            refusal = taken.error().refusal ? taken.error().refusal : taken.error().cause;
            break;
        }
    }
    return {{seed, traveller.inputs(), traveller.arrivals()}, std::move(refusal)};
}

std::optional<CareerProof> prove_career(const Snapshot& content, const Reach& reach, Prover& prover,
                                        CastOdds& odds,
                                        const std::function<std::vector<Walkthrough>()>& playtests,
                                        const CareerProof* earlier, const Progress& progress) {
    auto proof = earlier != nullptr ? ProofSearch(content, reach, prover, odds, progress).reuse(*earlier)
                                    : std::nullopt;
    return proof ? std::move(proof) : ProofSearch(content, reach, prover, odds, progress).run(playtests);
}

} // namespace creel
