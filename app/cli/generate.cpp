#include "runtime/analysis/design/generate.h"

#include "app/cli/lookup.h"
#include "app/cli/output.h"
#include "content/model/values/percent.h"
#include "content/store/project_folder.h"

#include <QStringList>

#include <fmt/core.h>

namespace creel::cli {
namespace {

Result<std::vector<Cell>> cells_kept(const Board& board, const Arguments& arguments) {
    std::vector<Cell> cells;
    for (const auto& text : arguments.list("--keep")) {
        const auto parts = QString::fromStdString(text).split(',');
        bool has_x = false;
        bool has_y = false;
        const Cell cell{parts.value(0).toInt(&has_x), parts.value(1).toInt(&has_y)};
        if (parts.size() != 2 || !has_x || !has_y || !board.contains(cell)) {
            return bad_usage(
                {phrase("--keep is %1, but must be X,Y of a cell of the %2 × %3 map, counting from 0."),
                 {in_quotes(text), board.width, board.height}});
        }
        cells.push_back(cell);
    }
    return cells;
}

Result<Generation> generation_asked(const Board& board, const Arguments& arguments) {
    const Generation usual;
    const auto seed = whole_number(arguments, "--seed", 0, limits::seed, static_cast<int>(usual.seed));
    const auto tries = whole_number(arguments, "--tries", 1, 10'000'000, static_cast<int>(usual.tries));
    const auto count = whole_number(arguments, "--count", 1, 1000, static_cast<int>(usual.count));
    const auto jobs = whole_number(arguments, "--jobs", 1, 1024, 0);
    const auto kept = cells_kept(board, arguments);
    if (auto failure = first_failure(seed, tries, count, jobs, kept)) {
        return tl::unexpected(std::move(*failure));
    }
    return Generation{.seed = static_cast<std::uint32_t>(*seed),
                      .tries = static_cast<std::size_t>(*tries),
                      .count = static_cast<std::size_t>(*count),
                      .kept = *kept,
                      .threads = static_cast<std::size_t>(*jobs)};
}

Value found_json(const Brief& brief, const FoundMap& found) {
    const auto& judgement = found.judgement;
    auto map = brief.map_fields(found.board);
    Value json = Value::Object{{"rows", map["rows"]},
                               {"legend", map["legend"]},
                               {"win_probability", judgement.win ? Value(*judgement.win) : Value()},
                               {"without", Value::Object{}}};
    for (std::size_t index = 0; const auto chance : judgement.without) {
        json["without"][brief.tactics()[index++].text()] = chance;
    }
    if (judgement.mindless) {
        json["mindless"] = mindless_json(*judgement.mindless);
    }
    if (found.meets_the_brief) {
        json["with_slips"] = found.with_slips;
        json["beats"] = found.beats;
        json["key_beats"] = found.key_beats;
        json["painted_cells"] = found.painted;
    }
    return json;
}

std::string rows_text(const Value& json) {
    std::string text;
    for (const auto& row : *json.find("rows")->list()) {
        text += "    " + printable(*row.text()) + '\n';
    }
    return text;
}

Answer generated_answer(const Brief& brief, const Generated& generated, bool applies) {
    Answer answer{
        .json = Value::Object{{"maps", Value::List()}, {"judged", generated.judged}, {"applied", applies}}};
    for (std::size_t number = 1; const auto& found : generated.maps) {
        const auto& json = answer.json["maps"].list()->emplace_back(found_json(brief, found));
        answer.text += fmt::format(
            "Map {}: best play {}, with slips {}, mindless {}. A win takes {}, with {}.\n{}\n", number++,
            percent_text(found.judgement.win.value_or(0)), percent_text(found.with_slips),
            percent_text(found.judgement.mindless.value_or(Mindless()).best_chance()),
            counted(found.beats, "beat"), counted(found.key_beats, "key beat"), rows_text(json));
    }
    if (generated.nearest) {
        const auto lack = brief.lack(generated.nearest->judgement).text();
        answer.status = Status::content_fault;
        answer.json["nearest"] = found_json(brief, *generated.nearest);
        answer.json["nearest"]["lacks"] = lack;
        answer.text = fmt::format(
            "No map met the brief, and nothing was changed. The nearest one falls short: {}.\n{}Give it more --tries, or ease the fish, the tactics or the thresholds.\n",
            printable(lack), rows_text(answer.json["nearest"]));
    } else {
        answer.text +=
            applies ? "Saved map 1 as the boss's own.\n" : "Pass --apply to save map 1 as the boss's own.\n";
    }
    return answer;
}

/// `project` is null unless the best map is to be saved.
Result<Answer> generate_in(const Snapshot& content, ProjectFolder* project, const Arguments& arguments) {
    return playable_record(content, Boss::kind(), arguments.text("BOSS"))
        .and_then([&](const RecordPtr& boss) {
            const Brief brief(content, boss);
            return generation_asked(brief.board(), arguments)
                .and_then([&](const Generation& asked) -> Result<Answer> {
                    const auto generated = generate(brief, asked, progress_on_stderr()).value_or(Generated());
                    if (project == nullptr || generated.maps.empty()) {
                        return generated_answer(brief, generated, false);
                    }
                    return project->save(content.with(brief.edit_to(generated.maps.front().board, {})))
                        .map([&] { return generated_answer(brief, generated, true); });
                });
        });
}

Result<Answer> run_generate(const Arguments& arguments) {
    if (!arguments.has("--apply")) {
        return content_to_read(arguments.path("PROJECT")).and_then([&arguments](const LoadedContent& loaded) {
            return generate_in(loaded.content, nullptr, arguments);
        });
    }
    return project_to_change(arguments).and_then([&arguments](ProjectFolder project) {
        const auto content = project.content();
        return generate_in(content, &project, arguments);
    });
}

} // namespace

Command generate_command() {
    return {"generate",
            "Search for maps on which a boss is proved and is not mindless",
            {project_or_pack,
             {"BOSS", "The boss's id"},
             {"--seed", "Otherwise 1", "S"},
             {"--tries", "Try at most this many maps; otherwise 24000", "N"},
             {.names = "--keep", .help = "Leave this cell as it is", .value = "X,Y", .repeats = true},
             {"--count", "Show up to this many maps; otherwise 1", "K"},
             {"--jobs", "Use this many threads; otherwise one for each core", "J"},
             {"--apply", "Save the best one as the boss's own map"}},
            run_generate};
}

} // namespace creel::cli
