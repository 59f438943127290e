#include "runtime/analysis/bosses/boss_proof.h"

#include "content/check/structure.h"
#include "content/model/findings/finding_codes.h"
#include "content/model/values/percent.h"
#include "runtime/analysis/bosses/fight_words.h"
#include "runtime/analysis/design/suggestions.h"

namespace creel {
namespace {

/// A chance that is exactly on its threshold must not miss it by the rounding of its sums.
constexpr double threshold_slack = 1e-12;

Flaw unwinnable(const Boss& boss, const Solution& solution) {
    return {
        .code = codes::boss_unwinnable,
        .field = {"loadout"},
        .message =
            solution.is_impossible()
                ? Message(
                      phrase(
                          "%1 cannot be landed with its loadout, however well and luckily it is played. Ease the map or the fish, or add gear."),
                      {boss.name})
                : Message(
                      phrase(
                          "The best play lands %1 only %2 of the time, and it must be %3. Ease the map or the fish, or add gear."),
                      {boss.name, percent_text(solution.win_probability), percent_text(boss.min_win.value)})};
}

/// It searches when it is asked for, which may take seconds.
Fix smallest_mend(const RecordKey& boss) {
    return {phrase("Suggest edits…"),
            [boss](const Snapshot& content) {
                const auto record = content.find(boss);
                const auto found = record && errors_in_use(content, record).empty()
                                       ? suggest(content, record, 1)
                                       : std::nullopt;
                return found && !found->empty() ? found->front().edit : Edit();
            },
            true};
}

void report_not_needed(const Snapshot& content, const RecordPtr& record, const Tactic& tactic,
                       const Solution& solution, Report& report) {
    const auto& boss = record->as<Boss>();
    const auto position =
        static_cast<std::size_t>(std::ranges::find(boss.tactics, tactic.text()) - boss.tactics.begin());
    report.add(
        record,
        {.code = codes::boss_tactic_not_needed,
         .field = {"tactics", position},
         .message =
             {phrase(
                  "Without %1, the best play still lands %2 %3 of the time. Close that way, raise %6, or remove the tactic. One such win takes %4 (beat|beats): %5."),
              {tactic.name(content), boss.name, percent_text(solution.win_probability),
               solution.quickest_win.size(), line_text(solution.quickest_win),
               Boss::table().find("max_win_without")->name()}}},
        smallest_mend(record->key()));
}

bool check_mindless(const Snapshot& content, const RecordPtr& record, Prover& prover,
                    const Progress& progress, Report& report) {
    const auto& boss = record->as<Boss>();
    const auto fight = boss_fight(content, record, std::nullopt);
    const auto mindless = prover.mindless(fight, static_cast<std::size_t>(boss.max_states), progress);
    if (!mindless && mindless.error() != SolverStop::cancelled) {
        report.add(record, unproved(fight, static_cast<std::size_t>(boss.max_states), mindless.error()));
    } else if (mindless && is_mindless(boss, mindless->best_chance())) {
        report.add(
            record,
            {.code = codes::boss_mindless,
             .field = {"max_mindless"},
             .message =
                 {phrase(
                      "%1 wins %2 of the time. %3 needs no thought: close that way, or raise %4 if it only teaches a key."),
                  {mindless->words(mindless->best()), percent_text(mindless->best_chance()), boss.name,
                   Boss::table().find("max_mindless")->name()}}},
            smallest_mend(record->key()));
    }
    return mindless || mindless.error() != SolverStop::cancelled;
}

Message product_text(std::span<const StateFactor> factors) {
    constexpr double most_written = 1e12;
    std::optional<Message> text;
    for (const auto& [values, counted, cause] : factors) {
        const Message own(counted,
                          {values > most_written ? Message::Argument(phrase("over a trillion"))
                                                 : Message::Argument(static_cast<std::int64_t>(values))});
        text = text ? Message({"%1 × %2"}, {*text, own}) : own;
    }
    return text.value_or(Message());
}

} // namespace

bool Verdict::holds(const Boss& boss) const {
    if (!solution) {
        return false;
    }
    return without ? is_missed(boss, solution->win_probability)
                   : wins_enough(boss, solution->win_probability);
}

bool wins_enough(const Boss& boss, double chance) {
    return chance >= boss.min_win.value * (1 - threshold_slack);
}

bool is_missed(const Boss& boss, double chance_without) {
    return chance_without * (1 - threshold_slack) <= boss.max_win_without.value;
}

bool is_mindless(const Boss& boss, double mindless_chance) {
    return mindless_chance * (1 - threshold_slack) > boss.max_mindless.value;
}

std::vector<Tactic> listed_tactics(const Boss& boss) {
    std::vector<Tactic> tactics;
    for (const auto& text : boss.tactics) {
        if (auto tactic = Tactic::parse(text); tactic && std::ranges::count(tactics, *tactic) == 0) {
            tactics.push_back(std::move(*tactic));
        }
    }
    return tactics;
}

std::vector<Tactic> possible_tactics(const Snapshot& content, const RecordPtr& boss) {
    const auto listed = listed_tactics(boss->as<Boss>());
    const auto whole = boss_fight(content, boss, std::nullopt);
    std::vector<Tactic> tactics;
    const auto add = [&tactics](const Tactic& tactic) {
        if (std::ranges::count(tactics, tactic) == 0) {
            tactics.push_back(tactic);
        }
    };
    for (const auto& choice : Tactic::choices) {
        const auto tactic = Tactic::parse(choice.key).value_or(Tactic{});
        auto lesser = whole;
        lesser.take_away(tactic);
        if (lesser != whole || std::ranges::count(listed, tactic) > 0) {
            add(tactic);
        }
    }
    for (const auto& own : whole.switches) {
        add({.type = Tactic::Type::switched, .id = own.id});
    }
    for (const auto& gear : boss->as<Boss>().loadout) {
        add({.type = Tactic::Type::gear, .id = gear});
    }
    std::ranges::for_each(listed, add);
    return tactics;
}

std::optional<Verdict> ask(const Snapshot& content, const RecordPtr& boss,
                           const std::optional<Tactic>& without, Prover& prover, const Progress& progress) {
    Verdict verdict{without, boss_fight(content, boss, without)};
    auto answer =
        prover.solve(verdict.fight, static_cast<std::size_t>(boss->as<Boss>().max_states), progress);
    if (answer) {
        verdict.solution = std::move(*answer);
    } else if (answer.error() == SolverStop::cancelled) {
        return std::nullopt;
    } else {
        verdict.halt = answer.error();
    }
    return verdict;
}

bool check_boss_proof(const Snapshot& content, const RecordPtr& boss, Prover& prover,
                      const Progress& progress, Report& report) {
    const auto& fields = boss->as<Boss>();
    std::vector<std::optional<Tactic>> questions{std::nullopt};
    std::ranges::copy(listed_tactics(fields), std::back_inserter(questions));
    bool may_be_mindless = false;
    for (std::size_t index = 0; index < questions.size(); ++index) {
        const auto& without = questions[index];
        const auto verdict =
            ask(content, boss, without, prover, part_of(progress, index, index + 1, questions.size() + 1));
        if (!verdict) {
            return false;
        }
        if (!verdict->solution) {
            report.add(boss,
                       unproved(verdict->fight, static_cast<std::size_t>(fields.max_states), verdict->halt));
            return true;
        }
        may_be_mindless =
            may_be_mindless || (!without && is_mindless(fields, verdict->solution->win_probability));
        if (verdict->holds(fields)) {
            continue;
        }
        if (without) {
            report_not_needed(content, boss, *without, *verdict->solution, report);
        } else {
            report.add(boss, unwinnable(fields, *verdict->solution), smallest_mend(boss->key()));
        }
    }
    return !may_be_mindless ||
           check_mindless(content, boss, prover,
                          part_of(progress, questions.size(), questions.size() + 1, questions.size() + 1),
                          report);
}

Flaw unproved(const FightSetup& fight, std::size_t max_states, SolverStop halt) {
    const auto factors = state_factors(fight);
    const auto largest = std::ranges::max(factors, {}, &StateFactor::values).cause;
    if (halt == SolverStop::memory) {
        return {
            .code = codes::boss_unproved,
            .line = 1,
            .message = {
                phrase(
                    "The solver ran out of memory, so this boss is neither won nor lost. Shrink %1, or give Creel more memory."),
                {largest}}};
    }
    return {
        .code = codes::boss_unproved,
        .field = {"max_states"},
        .message = {
            phrase(
                "The solver stopped at its limit of %1 states, so this boss is neither won nor lost. Its states multiply: %2. Shrink %3, or raise %4."),
            {max_states, product_text(factors), largest, Boss::table().find("max_states")->name()}}};
}

} // namespace creel
