#include "content/model/kinds/game_target.h"

#include "content/model/limits.h"
#include "content/model/schema/declare.h"

namespace creel {
namespace {

constexpr std::array game_metrics{Choice{"minutes", phrase("Minutes")},
                                  Choice{"win_rate", phrase("Win rate")}};

constexpr std::array game_target_fields{
    field<&GameTarget::metric>(
        {.key = "metric",
         .label = phrase("Metric"),
         .help = phrase("The minutes from a new game to the goal, or the share of fights that beat a boss."),
         .choices = game_metrics}),
    field<&GameTarget::tier>(
        {.key = "tier",
         .label = phrase("Tier"),
         .help = phrase("The goal is to reach this tier. With no goal, it is to finish the game."),
         .bounds = {0_dec, 99_dec}}),
    field<&GameTarget::gear>({.key = "gear",
                              .label = phrase("Gear"),
                              .help = phrase("The goal is to own this piece."),
                              .refers_to = "gear"}),
    field<&GameTarget::boss>(
        {.key = "boss",
         .label = phrase("Boss"),
         .help = phrase("The goal is to catch this boss. For a win rate, the bot carries its loadout."),
         .refers_to = "bosses"}),
    field<&GameTarget::min>({.key = "min",
                             .label = phrase("At least"),
                             .help = phrase("Below this, the target is missed. Write 70% as 0.7."),
                             .bounds = {0_dec, Target::no_max}}),
    field<&GameTarget::max>({.key = "max",
                             .label = phrase("At most"),
                             .help = phrase("Above this, the target is missed."),
                             .bounds = {0_dec, Target::no_max}}),
    field<&GameTarget::bot>(
        {.key = "bot", .label = phrase("Bot"), .help = phrase("Who plays."), .choices = bot_choices}),
    field<&GameTarget::runs>(
        {.key = "runs",
         .label = phrase("Runs"),
         .help = phrase("How many careers or fights are played. 0 means 4 careers, or 1,000 fights."),
         .bounds = {0_dec, 10'000_dec}}),
    field<&GameTarget::seed>({.key = "seed",
                              .label = phrase("Seed"),
                              .help = phrase("The same seed gives the same figure."),
                              .bounds = {0_dec, Decimal::whole(limits::seed)}})};

} // namespace

Target GameTarget::as_trial() const {
    constexpr int usual_careers = 4;
    const bool is_pace = metric == GameMetric::minutes;
    const auto usual = is_pace ? usual_careers : Trial().runs;
    return {{.bot = bot, .runs = runs > 0 ? runs : usual, .seed = seed},
            is_pace ? Metric::seconds : Metric::win_rate,
            min,
            max};
}

const Table& GameTarget::table() {
    return table_for<GameTarget>(game_target_fields);
}

} // namespace creel
