#include "content/model/kinds/target.h"

#include "content/model/limits.h"
#include "content/model/schema/declare.h"

namespace creel {
namespace {

constexpr std::array target_fields{
    field<&Target::metric>(
        {.key = "metric",
         .label = phrase("Metric"),
         .help = phrase(
             "A rate runs from 0 to 1. Wins are counted among hooked fish, and a duel's rounds as beats."),
         .choices = metric_choices}),
    field<&Target::min>({.key = "min",
                         .label = phrase("At least"),
                         .help = phrase("Below this, the target is missed. Write 70% as 0.7."),
                         .bounds = {0_dec, Target::no_max}}),
    field<&Target::max>({.key = "max",
                         .label = phrase("At most"),
                         .help = phrase("Above this, the target is missed."),
                         .bounds = {0_dec, Target::no_max}}),
    field<&Trial::bot, Target>(
        {.key = "bot", .label = phrase("Bot"), .help = phrase("Who plays."), .choices = bot_choices}),
    field<&Trial::gear, Target>({.key = "gear",
                                 .label = phrase("Gear"),
                                 .help = phrase("All that the bot carries."),
                                 .refers_to = "gear"}),
    field<&Trial::bait, Target>({.key = "bait",
                                 .label = phrase("Bait"),
                                 .help = phrase("On the hook. A boss's bait measures that boss."),
                                 .refers_to = "baits"}),
    field<&Trial::level, Target>({.key = "level",
                                  .label = phrase("Level"),
                                  .help = phrase("The bot's level in duels."),
                                  .bounds = {1_dec, Decimal::whole(limits::table_rows)}}),
    field<&Trial::night, Target>(
        {.key = "night", .label = phrase("At night"), .help = phrase("Otherwise by day.")}),
    field<&Trial::when, Target>({.key = "when",
                                 .label = phrase("When"),
                                 .help = phrase("The hour, the season and the weather of the casts."),
                                 .rules_version = 2}),
    field<&Trial::runs, Target>({.key = "runs",
                                 .label = phrase("Casts"),
                                 .help = phrase("More casts give a surer figure, and a slower check."),
                                 .bounds = {1_dec, 1'000'000_dec}}),
    field<&Trial::seed, Target>({.key = "seed",
                                 .label = phrase("Seed"),
                                 .help = phrase("The same seed gives the same figure."),
                                 .bounds = {0_dec, Decimal::whole(limits::seed)}})};

} // namespace

const Table& Target::table() {
    return table_for<Target>(target_fields);
}

} // namespace creel
