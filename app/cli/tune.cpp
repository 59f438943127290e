#include "runtime/pipeline/balance/tune.h"

#include "app/cli/lookup.h"
#include "app/cli/output.h"
#include "content/model/limits.h"
#include "runtime/pipeline/checks/targets.h"
#include "runtime/pipeline/report/text_table.h"

#include <algorithm>

namespace creel::cli {
namespace {

Value reading_json(const Gauge::Reading& reading) {
    return reading ? Value(reading->value) : Value();
}

Answer tuning_answer(const Snapshot& content, std::span<const Knob> knobs, const Tuning& tuning,
                     bool applies) {
    std::array tables{TextTable{tuning.is_met ? phrase("Changes") : phrase("The nearest values"),
                                {phrase("Field"), phrase("Before"), phrase("After")}},
                      TextTable{phrase("Targets"),
                                {phrase("Target"), phrase("Should be"), phrase("Before"), phrase("After"),
                                 phrase("On other seeds")}}};
    Value::List changes;
    for (std::size_t index = 0; index < knobs.size(); ++index) {
        if (const auto& knob = knobs[index]; tuning.values[index] != knob.today) {
            tables[0].rows.push_back({knob.text(), to_string(knob.today), to_string(tuning.values[index])});
            changes.emplace_back(Value::Object{{"record", knob.record.text()},
                                               {"field", knob.field.text()},
                                               {"before", knob.today},
                                               {"after", tuning.values[index]}});
        }
    }
    Value::List targets;
    for (const auto& target : tuning.targets) {
        const auto& trial = target.figure.trial;
        const auto shown = [&trial](const Gauge::Reading& reading) {
            return reading ? estimate_text(trial.metric, *reading) : reading.error().text();
        };
        if (target.confirmed || target.has_pulled || !target.is_met()) {
            tables[1].rows.push_back({target.figure.words(content), bounds_words(trial), shown(target.before),
                                      shown(target.after),
                                      target.confirmed ? shown(*target.confirmed) : std::string()});
        }
        targets.emplace_back(
            Value::Object{{"record", target.figure.owner.text()},
                          {"field", Path{"targets", target.figure.index}.text()},
                          {"before", reading_json(target.before)},
                          {"after", reading_json(target.after)},
                          {"confirmed", target.confirmed ? Value(target.confirmed->value) : Value()},
                          {"met", target.is_met()}});
    }
    const bool has_applied = applies && tuning.is_met && !changes.empty();
    const auto ending = !tuning.is_met    ? printable(tuning.obstacle.text()) + " Nothing was changed."
                        : changes.empty() ? "Every target holds already."
                        : has_applied ? "Every target holds, and the files are changed."
                                      : "With these changes, every target holds. Pass --apply to make them.";
    return {.status = tuning.is_met ? Status::success : Status::content_fault,
            .text = as_text(tables) + ending + '\n',
            .json = Value::Object{{"met", tuning.is_met},
                                  {"applied", has_applied},
                                  {"changes", std::move(changes)},
                                  {"targets", std::move(targets)},
                                  {"obstacle", tuning.is_met ? Value() : Value(tuning.obstacle.text())},
                                  {"casts", tuning.casts}}};
}

/// A later `--vary` of the same number replaces an earlier one, so it can narrow one of a `*`.
Result<std::vector<Knob>> knobs_asked(const Snapshot& content, const Arguments& arguments) {
    std::map<std::string, Knob> named;
    for (const auto& text : arguments.list("--vary")) {
        const auto knobs = knobs_named(content, text);
        if (!knobs) {
            return bad_usage(knobs.error());
        }
        for (const auto& knob : *knobs) {
            named.insert_or_assign(knob.text(), knob);
        }
    }
    std::vector<Knob> all;
    std::ranges::transform(named, std::back_inserter(all), [](const auto& entry) { return entry.second; });
    return all;
}

Result<Answer> run_tune(const Arguments& arguments) {
    const bool applies = arguments.has("--apply");
    const auto seed = whole_number(arguments, "--seed", 0, limits::seed, 1);
    auto project = applies ? project_to_change(arguments) : ProjectFolder::open(arguments.path("PROJECT"));
    if (auto failure = first_failure(seed, project)) {
        return tl::unexpected(std::move(*failure));
    }
    const auto content = project->content();
    if (auto errors = structural_errors(content); !errors.empty()) {
        return bad_input(phrase("The content has errors. Mend them before you tune it."), std::move(errors));
    }
    const auto knobs = knobs_asked(content, arguments);
    if (!knobs) {
        return tl::unexpected(knobs.error());
    }
    if (targets_of(content).empty()) {
        return bad_input(phrase("There is no target to meet. Add one to a spot, or to the project."));
    }
    Prover prover;
    const auto tuning = tune(content, *knobs, static_cast<std::uint32_t>(*seed), prover).value_or(Tuning());
    const auto edit = applies && tuning.is_met ? turn_knobs(content, *knobs, tuning.values) : Edit();
    return (edit.empty() ? Result<>() : project->save(content.with(edit))).map([&] {
        return tuning_answer(content, *knobs, tuning, applies);
    });
}

} // namespace

Command tune_command() {
    return {"tune",
            "Find the smallest change of some numbers that meets every target",
            {project_folder,
             {"--vary", "A number that may change. ID may be *, and the range may be left out",
              "KIND/ID:FIELD=MIN..MAX", true, true},
             {"--seed", "Picks the luck that confirms the result; otherwise 1", "S"},
             {"--apply", "Write the values to the project"}},
            run_tune};
}

} // namespace creel::cli
