#include "runtime/pipeline/balance/sweep.h"

#include "app/cli/lookup.h"
#include "app/cli/output.h"
#include "content/model/kinds/spot.h"
#include "runtime/pipeline/report/text_table.h"

namespace creel::cli {
namespace {

Answer sweep_answer(const Snapshot& content, std::span<const Knob> knobs, std::span<const Decimal> values,
                    std::span<const Figure> figures) {
    Prover prover;
    Gauge gauge(prover);
    std::vector<TextTable> tables;
    std::vector<Value::List> points(figures.size());
    for (const auto& figure : figures) {
        tables.push_back(
            {figure.words(content), {Message({"%1"}, {knobs.front().field.text()}), phrase("Value")}});
    }
    for (const auto value : values) {
        const auto changed = with_value(content, knobs, value);
        for (std::size_t index = 0; index < figures.size(); ++index) {
            const auto reading = gauge.measure(changed, figures[index]);
            tables[index].rows.push_back(
                {to_string(value),
                 reading ? estimate_text(figures[index].trial.metric, *reading) : reading.error().text()});
            points[index].emplace_back(
                reading ? Value::Object{{"at", value},
                                        {"value", reading->value},
                                        {"low", reading->low},
                                        {"high", reading->high}}
                        : Value::Object{{"at", value}, {"reason", reading.error().text()}});
        }
    }
    Value::List listed_figures;
    for (std::size_t index = 0; const auto& figure : figures) {
        listed_figures.emplace_back(Value::Object{
            {"figure", figure.words(content).text()},
            {"metric", figure.is_of_career()
                           ? "minutes"
                           : metric_choices.at(static_cast<std::size_t>(figure.trial.metric)).key},
            {"spot", figure.is_of_career() ? Value() : Value(figure.spot)},
            {"points", std::move(points[index++])}});
    }
    return {.text = as_text(tables), .json = Value::Object{{"figures", std::move(listed_figures)}}};
}

Result<Answer> run_sweep(const Arguments& arguments) {
    const auto steps = whole_number(arguments, "--steps", 2, 200, 9);
    const auto loaded = content_to_read(arguments.path("PROJECT"));
    if (auto failure = first_failure(steps, loaded)) {
        return tl::unexpected(std::move(*failure));
    }
    const auto& content = loaded->content;
    const auto knobs = knobs_named(content, arguments.text("--vary"));
    if (!knobs) {
        return bad_usage(knobs.error());
    }
    auto figures = figures_moved_by(content, *knobs);
    if (arguments.has("--spot")) {
        const auto spot = record_named(content, Spot::kind(), arguments.text("--spot"));
        if (!spot) {
            return tl::unexpected(spot.error());
        }
        std::erase_if(figures, [&spot](const Figure& figure) { return figure.spot != (*spot)->id(); });
    }
    if (figures.empty()) {
        return bad_input(phrase("This number moves no target, and no figure of a spot."));
    }
    return sweep_answer(content, *knobs, sweep_values(knobs->front(), *steps), figures);
}

} // namespace

Command sweep_command() {
    return {"sweep",
            "Measure what bots make of a number, across a range of its values",
            {project_or_pack,
             {"--vary", "The number. The range may be left out", "KIND/ID:FIELD=MIN..MAX", true},
             {"--steps", "How many values to try; otherwise 9", "N"},
             {"--spot", "Measure at this spot alone", "ID"}},
            run_sweep};
}

} // namespace creel::cli
