#include "runtime/analysis/bosses/prover.h"

#include "runtime/analysis/career/career_memory.h"
#include "runtime/analysis/solver/strategy.h"

namespace creel {
namespace {

constexpr std::size_t most_proofs = 1000;

/// Without what only real time or the player's words depend on.
FightSetup puzzle_of(FightSetup fight) {
    for (auto& phase : fight.phases) {
        phase.name = phase.text = {};
        for (auto& temper : phase.tempers) {
            temper.beat_ms = 0;
            temper.lacks.clear();
        }
    }
    for (auto& own : fight.switches) {
        own.name = own.text = {};
    }
    fight.yank_style = fight.yank_style == YankStyle::hasten ? YankStyle::steer : fight.yank_style;
    return fight;
}

} // namespace

Prover::Prover() : career_(std::make_shared<CareerMemory>()) {}

tl::expected<Solution, SolverStop> Prover::solve(const FightSetup& fight, std::size_t max_states,
                                                 const Progress& progress) {
    const auto known = recall(fight);
    if (known.solution && known.solution->states <= max_states) {
        return *known.solution;
    }
    if (known.solution || max_states <= known.failed_at) {
        return tl::unexpected(SolverStop::limit);
    }
    auto answer = creel::solve(fight, max_states, progress);
    if (answer) {
        remember(fight, [&answer](Entry& entry) { entry.solution = *answer; });
    } else if (answer.error() == SolverStop::limit) {
        remember(fight, [max_states](Entry& entry) { entry.failed_at = max_states; });
    }
    return answer;
}

tl::expected<Line, SolverStop> Prover::typical_win(const FightSetup& fight, std::size_t max_states,
                                                   const Progress& progress) {
    if (auto known = recall(fight).typical_win) {
        return std::move(*known);
    }
    auto line = StateGraph::explore(fight, max_states, progress).and_then([&progress](StateGraph graph) {
        return Strategy(std::move(graph)).typical_win(1, progress);
    });
    if (line) {
        remember(fight, [&line](Entry& entry) { entry.typical_win = *line; });
    }
    return line;
}

tl::expected<Mindless, SolverStop> Prover::mindless(const FightSetup& fight, std::size_t max_states,
                                                    const Progress& progress) {
    if (const auto known = recall(fight).mindless) {
        return *known;
    }
    const auto answer = solve_mindless(fight, max_states, progress);
    if (answer) {
        const std::lock_guard lock(mutex_);
        entry_for(fight).mindless = *answer;
    }
    return answer;
}

std::size_t Prover::answers_worked_out() const {
    const std::lock_guard lock(mutex_);
    return worked_out_;
}

Prover::Entry& Prover::entry_for(const FightSetup& fight) {
    auto puzzle = puzzle_of(fight);
    const auto board = fight.board;
    const auto found = std::ranges::find_if(entries_, [&](const Entry& entry) {
        // A fight compares its board by address.
        puzzle.board = entry.fight.board;
        return entry.fight == puzzle && *entry.fight.board == *board;
    });
    if (found != entries_.end()) {
        entries_.splice(entries_.begin(), entries_, found);
        return entries_.front();
    }
    if (entries_.size() == most_proofs) {
        entries_.pop_back();
    }
    puzzle.board = board;
    return entries_.emplace_front(Entry{.fight = std::move(puzzle)});
}

Prover::Entry Prover::recall(const FightSetup& fight) {
    const std::lock_guard lock(mutex_);
    return entry_for(fight);
}

void Prover::remember(const FightSetup& fight, const std::function<void(Entry&)>& learn) {
    const std::lock_guard lock(mutex_);
    learn(entry_for(fight));
    ++worked_out_;
}

} // namespace creel
