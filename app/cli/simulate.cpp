#include "app/cli/command.h"
#include "app/cli/lookup.h"
#include "app/cli/output.h"
#include "content/model/kinds/spot.h"
#include "content/model/limits.h"
#include "runtime/pipeline/balance/shards.h"
#include "runtime/pipeline/report/text_table.h"

#include <QStringList>

namespace creel::cli {
namespace {

constexpr int most_runs = 1'000'000'000;

Answer simulation_answer(const Simulation& simulation) {
    const auto& totals = simulation.totals;
    TextTable figures{{phrase("%1 casts, with 95% confidence"), {totals.runs}},
                      {phrase("Figure"), phrase("Value")}};
    for (const auto metric : totals.metrics()) {
        figures.rows.push_back({Message(metric_choices.at(static_cast<std::size_t>(metric)).label),
                                estimate_text(metric, totals.figure(metric))});
    }
    TextTable fish{phrase("By fish"), {phrase("Fish"), phrase("Hooked"), phrase("Landed")}};
    for (std::size_t index = 0; index < totals.fish.size(); ++index) {
        fish.rows.push_back(
            {totals.fish[index], std::to_string(totals.hooked[index]), std::to_string(totals.landed[index])});
    }
    return {.text = as_text(std::array{figures, fish}), .json = simulation.json()};
}

Result<Shard> shard_asked(const Arguments& arguments) {
    const auto parts =
        QString::fromStdString(arguments.has("--shard") ? arguments.text("--shard") : "1/1").split('/');
    const Shard shard{parts.front().toInt(), parts.back().toInt()};
    if (parts.size() != 2 || shard.index < 1 || shard.index > shard.of) {
        return bad_usage({phrase("--shard is %1, but must be I/N, with I from 1 to N."),
                          {in_quotes(arguments.text("--shard"))}});
    }
    return shard;
}

Result<Answer> play(const Snapshot& content, const RecordPtr& spot, const Arguments& arguments) {
    const auto angler = angler_asked(content, *spot, arguments);
    const auto bot = bot_asked(arguments);
    const auto shard = shard_asked(arguments);
    const auto runs = whole_number(arguments, "--runs", 1, most_runs, 0);
    const auto seed = whole_number(arguments, "--seed", 0, limits::seed, 1);
    const auto jobs = whole_number(arguments, "--jobs", 1, 1024, 0);
    if (auto failure = first_failure(runs, seed, jobs, bot, shard, angler)) {
        return tl::unexpected(std::move(*failure));
    }
    if (const auto boss = boss_on_bait(content, *spot, angler->bait)) {
        if (const auto playable = playable_record(content, boss->kind(), boss->id()); !playable) {
            return tl::unexpected(playable.error());
        }
    }
    const Trial trial{*bot,          angler->gear, angler->bait, angler->level,
                      angler->night, *runs,        *seed,        angler->when};
    const auto totals =
        simulate(CastPlan::of(content, spot, *angler), trial, progress_on_stderr(), *jobs, *shard);
    return simulation_answer(
        {Simulation::describe(content, *spot, trial), *shard, totals.value_or(Totals())});
}

Result<Answer> run_simulate(const Arguments& arguments) {
    const auto& words = arguments.list("ARGUMENTS");
    if (arguments.has("--merge")) {
        std::vector<QString> files;
        std::ranges::transform(words, std::back_inserter(files), &QString::fromStdString);
        return merge_shards(files).map(simulation_answer);
    }
    if (words.size() != 2 || !arguments.has("--runs")) {
        return bad_usage(phrase("Give PROJECT SPOT --runs N, or --merge FILE..."));
    }
    return content_to_read(QString::fromStdString(words.front())).and_then([&](const LoadedContent& loaded) {
        return playable_record(loaded.content, Spot::kind(), words.back())
            .and_then([&](const RecordPtr& spot) { return play(loaded.content, spot, arguments); });
    });
}

} // namespace

Command simulate_command() {
    return {"simulate",
            "Have a bot play many casts at a spot, or join the shards of such a run",
            {{.names = "ARGUMENTS",
              .help = "PROJECT and SPOT or, with --merge, the shards' files",
              .repeats = true},
             {"--runs", "How many casts, over all shards", "N"},
             {"--seed", "Otherwise 1", "S"},
             bot_option,
             bait_option,
             gear_option,
             night_flag,
             hour_option,
             season_option,
             weather_option,
             level_option,
             {"--jobs", "How many threads; otherwise one for each core", "J"},
             {"--shard", "Play only this part of the casts", "I/N"},
             {"--merge", "Join the --json output of shards 1 to N"}},
            run_simulate};
}

} // namespace creel::cli
