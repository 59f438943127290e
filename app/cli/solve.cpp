#include "app/cli/lookup.h"
#include "app/cli/output.h"
#include "content/model/kinds/gear.h"
#include "content/model/kinds/tile.h"
#include "runtime/analysis/bosses/boss_proof.h"
#include "runtime/analysis/bosses/fight_words.h"

#include <fmt/core.h>

namespace creel::cli {
namespace {

Result<std::optional<Tactic>> tactic_asked(const Snapshot& content, const Arguments& arguments) {
    if (!arguments.has("--without")) {
        return std::nullopt;
    }
    auto tactic = Tactic::parse(arguments.text("--without"));
    if (!tactic) {
        std::string known;
        for (const auto& choice : Tactic::choices) {
            known.append(choice.key).append(", ");
        }
        for (const auto& prefix : Tactic::prefixes) {
            known.append(prefix.text).append(&prefix == &Tactic::prefixes.back() ? "ID" : "ID, ");
        }
        return bad_usage({phrase("--without is %1, but must be one of: %2."),
                          {in_quotes(arguments.text("--without")), known}});
    }
    if (tactic->type != Tactic::Type::gear && tactic->type != Tactic::Type::tile) {
        return tactic;
    }
    return record_named(content, tactic->type == Tactic::Type::gear ? Gear::kind() : Tile::kind(), tactic->id)
        .map([&tactic](const RecordPtr&) { return tactic; });
}

Result<std::size_t> limit_asked(const Boss& boss, const Arguments& arguments) {
    if (!arguments.has("--max-states")) {
        return static_cast<std::size_t>(boss.max_states);
    }
    const auto limit = parse_decimal(arguments.text("--max-states"));
    if (!limit || !limit->exact || limit->value.thousandths % Decimal::one != 0 || limit->value < 1_dec) {
        return bad_usage({phrase("--max-states is %1, but must be a whole number from 1."),
                          {in_quotes(arguments.text("--max-states"))}});
    }
    return static_cast<std::size_t>(
        std::min<std::int64_t>(limit->value.thousandths / Decimal::one, limits::most_solver_states));
}

Value line_json(const Line& line) {
    constexpr std::array steps{"north", "east", "south", "west", "stay"};
    Value::List beats;
    for (const auto& [intent, action, after] : line) {
        beats.emplace_back(Value::Object{{"intent", steps.at(static_cast<std::size_t>(intent))},
                                         {"action", action_words(action).text()},
                                         {"cell", after.cell},
                                         {"stamina", after.stamina},
                                         {"snag", after.snag}});
    }
    return beats;
}

Answer solution_answer(const Solution& solution) {
    const auto beats = solution.quickest_win.size();
    auto text = fmt::format("win probability  {:.10g}\nfewest beats     {}\nstates           {}\n",
                            solution.win_probability,
                            beats > 0 ? std::to_string(beats) : "none: it is impossible", solution.states);
    if (beats > 0) {
        text += fmt::format("quickest win     {}\n", line_text(solution.quickest_win).text());
    }
    return {.text = text,
            .json = Value::Object{{"win_probability", solution.win_probability},
                                  {"fewest_beats", beats > 0 ? Value(beats) : Value()},
                                  {"states", solution.states},
                                  {"quickest_win", line_json(solution.quickest_win)}}};
}

Answer with_mindless(Answer answer, const Mindless& mindless) {
    answer.json["mindless"] = mindless_json(mindless);
    for (std::size_t index = 0; const auto& [key, chance] : *answer.json["mindless"].object()) {
        const auto player = all_mindless_players.at(index++);
        answer.text +=
            fmt::format("{:<17}{:.10g}  ({})\n", key, mindless.chance(player), mindless.words(player).text());
    }
    return answer;
}

Result<Answer> solve_boss(const Snapshot& content, const RecordPtr& boss, const Arguments& arguments) {
    const auto without = tactic_asked(content, arguments);
    const auto limit = limit_asked(boss->as<Boss>(), arguments);
    if (!without || !limit) {
        return tl::unexpected(without ? limit.error() : without.error());
    }
    const auto fight = boss_fight(content, boss, *without);
    if (const auto& tactic = *without;
        tactic && tactic->type == Tactic::Type::switched &&
        std::ranges::count(fight.switches, tactic->id, &FittedSwitch::id) == 0) {
        return bad_input({phrase("Neither the map nor the fish of %1 has a switch with the id %2."),
                          {boss->key().text(), in_quotes(tactic->id)}});
    }
    const auto solution = solve(fight, *limit);
    auto halt = solution ? SolverStop::limit : solution.error();
    if (solution && !arguments.has("--mindless")) {
        return solution_answer(*solution);
    }
    if (solution) {
        const auto mindless = solve_mindless(fight, *limit);
        if (mindless) {
            return with_mindless(solution_answer(*solution), *mindless);
        }
        halt = mindless.error();
    }
    Report report;
    report.add(boss, unproved(fight, *limit, halt));
    return bad_input({phrase("%1 is unproved."), {boss->key().text()}}, report.take());
}

Result<Answer> run_solve(const Arguments& arguments) {
    return content_to_read(arguments.path("PROJECT")).and_then([&arguments](const LoadedContent& loaded) {
        return playable_record(loaded.content, Boss::kind(), arguments.text("BOSS"))
            .and_then([&](const RecordPtr& boss) { return solve_boss(loaded.content, boss, arguments); });
    });
}

} // namespace

Command solve_command() {
    return {
        "solve",
        "Work out a boss's exact win probability and fewest beats",
        {project_or_pack,
         {"BOSS", "The boss's id"},
         {"--without",
          "Take this away: yank, yank:KIND, block, second_block, flow, wear, gear:ID, tile:ID or switch:ID",
          "TACTIC"},
         {"--mindless", "Also work out the chances of three players who do not think"},
         {"--max-states", "Give up past this many states; otherwise the boss's max_states", "N"}},
        run_solve};
}

} // namespace creel::cli
