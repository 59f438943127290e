#include "runtime/analysis/odds.h"

#include "app/cli/lookup.h"
#include "app/cli/output.h"
#include "runtime/pipeline/load.h"

#include <fmt/core.h>

namespace creel::cli {
namespace {

Result<Odds> odds_asked(const Column& column, const Arguments& arguments) {
    if (!arguments.has("--depth")) {
        return odds_in_column(column);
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

Answer answer_for(const Odds& odds, const std::vector<Candidate>& candidates, const Spot& spot) {
    std::map<std::string, double> chances;
    std::size_t width = std::string_view("expected points").size();
    for (const auto& id : spot.fish) {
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
    return {.text = text,
            .json = Value::Object{{"fish", std::move(fish)},
                                  {"nothing", odds.nothing},
                                  {"expected_points", odds.expected_points}}};
}

Result<Answer> run(const Arguments& arguments) {
    return load_content(arguments.path("PROJECT")).and_then([&arguments](const LoadedContent& loaded) {
        return playable_record(loaded.content, Spot::kind(), arguments.text("SPOT"))
            .and_then([&](const RecordPtr& record) {
                const auto& spot = record->as<Spot>();
                const auto column = Column::of(loaded.content, spot, {.night = arguments.has("--night")});
                return odds_asked(column, arguments).map([&](const Odds& odds) {
                    return answer_for(odds, column.candidates, spot);
                });
            });
    });
}

} // namespace

Command odds_command() {
    return {"odds",
            "Print the exact chance of each fish, for one spawn",
            {project_or_pack,
             {"SPOT", "The spot's id"},
             {"--depth", "At this depth; otherwise anywhere in the water", "FT"},
             {"--night", "At night; otherwise by day"}},
            run};
}

} // namespace creel::cli
