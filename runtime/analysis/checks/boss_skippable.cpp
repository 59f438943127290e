#include "content/model/findings/finding_codes.h"
#include "content/model/kinds/gear.h"
#include "content/model/values/percent.h"
#include "runtime/analysis/bosses/boss_proof.h"
#include "runtime/analysis/bosses/swaps.h"
#include "runtime/analysis/checks/career_checks.h"

#include <algorithm>

namespace creel {
namespace {

FightSetup swapped_fight(const Snapshot& content, const RecordPtr& boss, const Swap& swap,
                         const Tactic& without) {
    auto gear = loadout_without(*boss, without);
    if (swap.replaced) {
        std::erase(gear, swap.replaced->id());
    }
    gear.push_back(swap.pieces.front()->id());
    auto fight = FightSetup::with_boss(content, boss, {.gear = std::move(gear)});
    fight.take_away(without);
    return fight;
}

/// Whether it differs only by a weaker line or fewer yanks. More drain or blocks can do harm, so those must
/// be equal.
bool is_no_easier(FightSetup fight, const FightSetup& than) {
    const bool is_weaker = fight.line <= than.line && fight.snag_resist <= than.snag_resist &&
                           std::ranges::all_of(all_yanks, [&](Yank kind) {
                               return !fight.yanks.has(kind) || than.yanks.has(kind);
                           });
    fight.board = than.board;
    fight.line = than.line;
    fight.snag_resist = than.snag_resist;
    fight.yank_style = fight.yanks == YankSet() ? than.yank_style : fight.yank_style;
    fight.yanks = than.yanks;
    return is_weaker && fight == than;
}

Flaw skippable(const Snapshot& content, const Boss& boss, const Record& piece, const Swap& swap,
               const Tactic& tactic, const Solution& solution) {
    const auto change = swap.replaced ? Message(phrase("in place of %1"), {swap.replaced->name()})
                                      : Message(phrase("added to the loadout"));
    return {
        .code = codes::boss_skippable,
        .field = {"tactics", static_cast<std::size_t>(std::ranges::find(boss.tactics, tactic.text()) -
                                                      boss.tactics.begin())},
        .message = {
            phrase(
                "%1 can be had before %2. With it %3, the best play wins %4 of the time without %5. Make it require this boss, or close that way."),
            {piece.name(), boss.name, change, percent_text(solution.win_probability), tactic.name(content)}}};
}

} // namespace

bool check_boss_skippable(const Snapshot& content, const Swaps& all_swaps, const RecordPtr& boss,
                          Prover& prover, const Progress& progress, Report& report) {
    const auto& fields = boss->as<Boss>();
    const auto swaps = all_swaps.before(boss);
    std::set<RecordPtr> blamed;
    for (const auto& tactic : listed_tactics(fields)) {
        const auto plain = ask(content, boss, tactic, prover, progress);
        if (!plain) {
            return false;
        }
        std::vector held{plain->fight};
        for (const auto& swap : plain->holds(fields) ? std::span(swaps) : std::span<const Swap>()) {
            Verdict verdict{tactic, swapped_fight(content, boss, swap, tactic)};
            if (blamed.contains(swap.pieces.front()) ||
                std::ranges::any_of(
                    held, [&verdict](const FightSetup& safe) { return is_no_easier(verdict.fight, safe); })) {
                continue;
            }
            const auto answer =
                prover.solve(verdict.fight, static_cast<std::size_t>(fields.max_states), progress);
            if (!answer && answer.error() == SolverStop::cancelled) {
                return false;
            }
            if (!answer) {
                report.add(
                    boss,
                    {.code = codes::boss_swap_unproved,
                     .field = {"max_states"},
                     .message = {
                         phrase(
                             "With %1, the solver reached its limit, so it is not known whether %2 then still needs %3."),
                         {swap.pieces.front()->name(), fields.name, tactic.name(content)}}});
                continue;
            }
            verdict.solution = *answer;
            if (verdict.holds(fields)) {
                held.push_back(verdict.fight);
                continue;
            }
            blamed.insert(swap.pieces.front());
            for (const auto& piece : swap.pieces) {
                report.add(boss, skippable(content, fields, *piece, swap, tactic, *answer));
            }
        }
    }
    return true;
}

} // namespace creel
