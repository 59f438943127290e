#include "app/cli/command.h"
#include "app/cli/lookup.h"
#include "app/cli/output.h"
#include "content/model/limits.h"
#include "runtime/analysis/bots/career_bot.h"
#include "runtime/pipeline/report/text_table.h"

#include <fmt/core.h>

namespace creel::cli {
namespace {

Answer career_answer(const Snapshot& content, const CareerReport& report) {
    constexpr std::array types{"tier", "rod", "quest", "boss"};
    TextTable table{phrase("Milestones"),
                    {phrase("Minutes"), phrase("Casts"), phrase("Type"), phrase("Reached")}};
    Value::List milestones;
    for (const auto& milestone : report.milestones) {
        const std::string type = types.at(static_cast<std::size_t>(milestone.type));
        table.rows.push_back({fmt::format("{:.0f}", milestone.minutes), std::to_string(milestone.casts), type,
                              milestone_words(content, milestone)});
        milestones.emplace_back(Value::Object{{"type", type},
                                              {"id", milestone.id},
                                              {"casts", milestone.casts},
                                              {"minutes", milestone.minutes}});
    }
    const auto ending =
        report.stuck ? printable(report.stuck->text())
                     : fmt::format("Finished in {:.0f} minutes and {} casts.", report.minutes, report.casts);
    return {.status = report.finished ? Status::success : Status::content_fault,
            .text = as_text({&table, 1}) + ending + '\n',
            .json = Value::Object{{"finished", report.finished},
                                  {"minutes", report.minutes},
                                  {"casts", report.casts},
                                  {"stuck", report.stuck ? Value(report.stuck->text()) : Value()},
                                  {"milestones", std::move(milestones)}}};
}

Result<Answer> run_career(const Arguments& arguments) {
    const auto bot = bot_asked(arguments);
    const auto seed = whole_number(arguments, "--seed", 0, limits::seed, 1);
    const auto loaded = content_to_read(arguments.path("PROJECT"));
    if (auto failure = first_failure(bot, seed, loaded)) {
        return tl::unexpected(std::move(*failure));
    }
    const auto shipped = career_to_play(loaded->content);
    if (!shipped) {
        return tl::unexpected(shipped.error());
    }
    return career_answer(
        *shipped, play_career(*shipped, *bot, static_cast<std::uint32_t>(*seed)).value_or(CareerReport()));
}

} // namespace

Command career_command() {
    return {"career",
            "Have a bot play the whole game, and list when it reached what",
            {project_or_pack, bot_option, {"--seed", "Otherwise 1", "S"}},
            run_career};
}

} // namespace creel::cli
