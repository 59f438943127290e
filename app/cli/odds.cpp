#include "runtime/analysis/odds/odds.h"

#include "app/cli/lookup.h"
#include "app/cli/output.h"
#include "content/model/kinds/boss.h"
#include "content/model/kinds/gear.h"
#include "runtime/analysis/odds/duel_odds.h"

#include <QStringList>

#include <fmt/core.h>

#include <map>

namespace creel::cli {
namespace {

/// Only a dive's odds depend on depth.
Result<Odds> odds_asked(const CastPlan& plan, const Arguments& arguments) {
    const auto& column = plan.column;
    if (!arguments.has("--depth") || plan.hooking != Hooking::dive) {
        return odds_of_cast(plan);
    }
    const auto depth = parse_decimal(arguments.text("--depth"));
    if (!depth || !depth->exact) {
        return bad_usage(
            {phrase("--depth is %1, but must be a number of feet, with at most three decimal places."),
             {in_quotes(arguments.text("--depth"))}});
    }
    if (!Range{{}, {column.bottom}}.contains(depth->value)) {
        return bad_input({phrase("There is no water at %1 ft: this spot is from 0 to %2 ft deep."),
                          {depth->value, Decimal{column.bottom}}});
    }
    return odds_at_depth(column, depth->value.thousandths);
}

template <class Row>
void add_table(Answer& answer, const char* key, const char* title, const std::vector<Row>& rows,
               const std::vector<double>& chances, std::size_t width) {
    answer.text += fmt::format("\n{}\n", title);
    for (std::size_t row = 0; row < rows.size(); ++row) {
        answer.text += fmt::format("{:{}}  {:8.4f}%\n", rows[row].id, width, 100 * chances[row]);
        answer.json[key][rows[row].id] = chances[row];
    }
}

void add_duels(Answer& answer, const CastPlan& plan, const Odds& odds, std::size_t width) {
    const auto forecasts = DuelOddsCache().forecasts(plan, odds);
    answer.json["duels"] = Value();
    if (!forecasts) {
        answer.text += "\nThe duels are too large to work out.\n";
        return;
    }
    answer.text += fmt::format("\nDuels won at level {}, striking each turn\n", plan.angler.level);
    Value::Object wins;
    for (std::size_t index = 0; const auto& candidate : plan.candidates()) {
        const auto win = forecasts->duels[index++].win;
        wins.push_back({candidate.record->id(), win});
        answer.text += fmt::format("{:{}}  {:8.4f}%\n", printable(candidate.record->id()), width, 100 * win);
    }
    answer.text += fmt::format("{1:{0}}  {2:8.4f}%\n{3:{0}}  {4:8.4f}%\n{5:{0}}  {6:8.4f}\n", width,
                               "bites won", 100 * forecasts->win, "bites survived", 100 * forecasts->survival,
                               "earnings", forecasts->earnings);
    answer.json["duels"] = Value::Object{{"fish", std::move(wins)},
                                         {"win", forecasts->win},
                                         {"survival", forecasts->survival},
                                         {"earnings", forecasts->earnings}};
}

Answer odds_answer(const Snapshot& content, const CastPlan& plan, const Odds& odds) {
    const auto& candidates = plan.candidates();
    auto ids = plan.spot->as<Spot>().fish;
    for (const auto& boss : bosses_at(content, plan.spot->id())) {
        ids.push_back(boss->as<Boss>().fish);
    }
    std::map<std::string, double> chances;
    std::size_t width = std::string_view("expected points").size();
    for (const auto& id : ids) {
        chances[id] = 0;
        width = std::max(width, id.size());
    }
    for (std::size_t index = 0; index < candidates.size(); ++index) {
        chances[candidates[index].record->id()] = odds.fish[index];
    }
    std::string text;
    Value::Object fish;
    for (const auto& [id, chance] : chances) {
        fish.push_back({id, chance});
        text += fmt::format("{:{}}  {:8.4f}%\n", printable(id), width, 100 * chance);
    }
    text += fmt::format("{:{}}  {:8.4f}%\n", "(nothing)", width, 100 * odds.nothing);
    text += fmt::format("{:{}}  {:8.4f}\n", "expected points", width, odds.expected_points);
    text += fmt::format("{:{}}  {:8.4f}\n", "worth", width, odds.worth());
    Answer answer{.text = text,
                  .json = Value::Object{{"fish", std::move(fish)},
                                        {"nothing", odds.nothing},
                                        {"expected_points", odds.expected_points},
                                        {"worth", odds.worth()}}};
    if (plan.hooking == Hooking::dice) {
        add_table(answer, "sizes", "Sizes", plan.dice.rules.sizes, odds.sizes, width);
        add_table(answer, "grades", "Grades, given a bite", plan.dice.rules.grades, odds.grades, width);
    }
    if (plan.landing == Landing::duel) {
        add_duels(answer, plan, odds, width);
    }
    return answer;
}

Result<Answer> run_odds(const Arguments& arguments) {
    return content_to_read(arguments.path("PROJECT")).and_then([&arguments](const LoadedContent& loaded) {
        return playable_record(loaded.content, Spot::kind(), arguments.text("SPOT"))
            .and_then([&](const RecordPtr& spot) {
                return angler_asked(loaded.content, *spot, arguments).and_then([&](const Angler& angler) {
                    const auto plan = CastPlan::of(loaded.content, spot, angler);
                    return odds_asked(plan, arguments).map([&](const Odds& odds) {
                        return odds_answer(loaded.content, plan, odds);
                    });
                });
            });
    });
}

} // namespace

Command odds_command() {
    return {"odds",
            "Print the exact chance of each fish, for one bite or one spawn",
            {project_or_pack,
             {"SPOT", "The spot's id"},
             {"--depth", "In a dive, at this depth; otherwise anywhere in the water", "FT"},
             bait_option,
             gear_option,
             night_flag,
             hour_option,
             season_option,
             weather_option,
             level_option,
             {"--cap", "In a dice cast, hook nothing larger than this size", "SIZE"}},
            run_odds};
}

} // namespace creel::cli
