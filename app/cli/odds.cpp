#include "runtime/analysis/odds.h"

#include "app/cli/lookup.h"
#include "app/cli/output.h"
#include "content/model/kinds/boss.h"
#include "content/model/kinds/gear.h"
#include "runtime/pipeline/load.h"

#include <QStringList>

#include <fmt/core.h>

namespace creel::cli {
namespace {

Result<Angler> angler_asked(const Snapshot& content, const Record& spot, const Arguments& arguments) {
    Angler angler{.night = arguments.has("--night"), .bait = arguments.text("--bait")};
    if (arguments.has("--bait")) {
        if (const auto bait = playable_record(content, Bait::kind(), angler.bait); !bait) {
            return tl::unexpected(bait.error());
        }
    }
    if (auto reason = bait_refusal(content, spot, angler.bait)) {
        return bad_input(std::move(*reason));
    }
    for (const auto& id : QString::fromStdString(arguments.text("--gear")).split(',', Qt::SkipEmptyParts)) {
        if (const auto gear =
                playable_record(content, Gear::kind(), angler.gear.emplace_back(id.trimmed().toStdString()));
            !gear) {
            return tl::unexpected(gear.error());
        }
    }
    return angler;
}

/// A bait's odds do not depend on depth.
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

Answer answer_for(const Snapshot& content, const CastPlan& plan, const Odds& odds) {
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
    return {.text = text,
            .json = Value::Object{{"fish", std::move(fish)},
                                  {"nothing", odds.nothing},
                                  {"expected_points", odds.expected_points}}};
}

Result<Answer> run(const Arguments& arguments) {
    return load_content(arguments.path("PROJECT")).and_then([&arguments](const LoadedContent& loaded) {
        return playable_record(loaded.content, Spot::kind(), arguments.text("SPOT"))
            .and_then([&](const RecordPtr& spot) {
                return angler_asked(loaded.content, *spot, arguments).and_then([&](const Angler& angler) {
                    const auto plan = CastPlan::of(loaded.content, spot, angler);
                    return odds_asked(plan, arguments).map([&](const Odds& odds) {
                        return answer_for(loaded.content, plan, odds);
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
             {"--bait", "With this bait; otherwise a bare hook", "ID"},
             {"--gear", "With this gear, and no other", "A,B"},
             {"--night", "At night; otherwise by day"}},
            run};
}

} // namespace creel::cli
