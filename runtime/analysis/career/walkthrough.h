#pragma once

#include "content/model/support/progress.h"
#include "runtime/analysis/career/planner.h"
#include "runtime/analysis/reach/reach.h"

namespace creel {

/// Inputs that the core's own `step` accepts, from a new game.
struct Walkthrough {
    std::uint32_t seed = 1;
    std::vector<CareerInput> inputs;
    std::vector<Arrival> arrivals;
};

/// Takes the inputs until one is refused, and keeps those that were taken. `before_each` sees the game before
/// the input at a position.
struct Replayed {
    Walkthrough walkthrough;
    std::optional<Message> refusal;
};
Replayed play_again(const Snapshot& content, std::uint32_t seed, std::span<const CareerInput> inputs,
                    const std::function<bool(std::size_t, const CareerStatus&)>& before_each = {});

/// What play has shown of a career.
struct CareerProof {
    /// Each reaches some goal that no earlier one does.
    std::vector<Walkthrough> walkthroughs;
    /// By goal: a position in those, and how many of its inputs it takes.
    std::map<RecordKey, std::pair<std::size_t, std::size_t>> proved;
    bool is_whole = false;
    /// The steps that take more tries than the project allows.
    std::vector<RepeatedStep> long_shots;
    /// These two are of the first walkthrough. Its setbacks are the goals that no other reaches either.
    std::vector<Setback> setbacks;
    std::vector<Gamble> gambles;
    /// Of the first too, for trying it again on other content.
    std::vector<RepeatedStep> repeated_steps;

    /// The way for a bot to go, and the currencies that it must save for it.
    Itinerary itinerary;
    std::bitset<purse_count> scarce;
};

/// Plans a walkthrough, and more where goals exclude each other. It also goes on from each of the
/// `playtests`, which is asked for only if a goal is left. `earlier` is tried first, and may be null. None if
/// it was cancelled. The content must be as `career_content` gives it, and free of structural errors.
std::optional<CareerProof> prove_career(const Snapshot& content, const Reach& reach, Prover& prover,
                                        CastOdds& odds,
                                        const std::function<std::vector<Walkthrough>()>& playtests = {},
                                        const CareerProof* earlier = nullptr, const Progress& progress = {});

} // namespace creel
