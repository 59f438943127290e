#pragma once

#include "content/model/support/mutex.h"
#include "runtime/analysis/bots/simulate.h"
#include "runtime/analysis/mindless/mindless.h"
#include "runtime/analysis/solver/solve.h"

#include <list>

namespace creel {

struct CareerMemory;

/// Solves fights, and remembers the latest answers by the fights' resolved figures, so that an edit which
/// changes none of those costs nothing. Several threads may share it.
class Prover {
public:
    Prover();

    tl::expected<Solution, SolverStop> solve(const FightSetup& fight, std::size_t max_states,
                                             const Progress& progress = {});
    /// As `Strategy::typical_win` gives it, for a fight that `solve` found a win in.
    tl::expected<Line, SolverStop> typical_win(const FightSetup& fight, std::size_t max_states,
                                               const Progress& progress = {});

    /// For a fight that `solve` has answered.
    tl::expected<Mindless, SolverStop> mindless(const FightSetup& fight, std::size_t max_states,
                                                const Progress& progress = {});

    /// How many answers have been worked out, and not remembered.
    std::size_t answers_worked_out() const;

    /// It does the same for trials by bots.
    Simulator& simulator() { return simulator_; }
    /// And for the career.
    CareerMemory& career() { return *career_; }

private:
    struct Entry {
        FightSetup fight;
        std::optional<Solution> solution;
        /// The highest limit that was too low.
        std::size_t failed_at = 0;
        std::optional<Line> typical_win;
        std::optional<Mindless> mindless;
    };

    /// Moves it to the front, or adds it there. The mutex must be held.
    Entry& entry_for(const FightSetup& fight);
    Entry recall(const FightSetup& fight);
    void remember(const FightSetup& fight, const std::function<void(Entry&)>& learn);

    mutable Mutex mutex_;
    std::list<Entry> entries_;
    std::size_t worked_out_ = 0;
    Simulator simulator_;
    std::shared_ptr<CareerMemory> career_;
};

} // namespace creel
