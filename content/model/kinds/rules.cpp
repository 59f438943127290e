#include "content/model/kinds/rules.h"

#include "content/model/limits.h"
#include "content/model/schema/declare.h"

#include <array>

namespace creel {
namespace {

constexpr Phrase ms = phrase("ms");
constexpr Phrase ft = phrase("ft");
constexpr Phrase ft_per_s = phrase("ft/s");

constexpr std::array bait_rules_fields{
    field<&BaitRules::liked_appeal>(
        {.key = "liked_appeal",
         .label = phrase("Liked bait appeal"),
         .help = phrase("How many times likelier a fish is when it likes the bait."),
         .unit = phrase("×"),
         .bounds = {1_dec, 100_dec}}),
    field<&BaitRules::preferred_appeal>(
        {.key = "preferred_appeal",
         .label = phrase("Preferred time appeal"),
         .help = phrase(
             "How many times likelier a fish is in a season that it prefers, and again in such weather."),
         .unit = phrase("×"),
         .bounds = {1_dec, 100_dec},
         .rules_version = 2}),
    field<&BaitRules::wait_s>({.key = "wait_s",
                               .label = phrase("Wait for a bite"),
                               .help = phrase("The float sits still for a time in this range."),
                               .unit = phrase("s"),
                               .bounds = {0_dec, 600_dec}}),
};

constexpr std::array tile_rules_fields{
    field<&TileRules::line>(
        {.key = "line",
         .label = phrase("Line strength"),
         .help = phrase("The fish is lost when the snag meter reaches this, plus the gear's own."),
         .bounds = {1_dec, 10'000_dec}}),
    field<&TileRules::yank_cooldown>({.key = "yank_cooldown",
                                      .label = phrase("Yank cooldown"),
                                      .help = phrase("After a yank, this many beats allow none."),
                                      .unit = phrase("beats"),
                                      .bounds = {0_dec, 250_dec}}),
    field<&TileRules::max_beats>({.key = "max_beats",
                                  .label = phrase("Beat limit"),
                                  .help = phrase("The fish escapes after this long."),
                                  .unit = phrase("beats"),
                                  .bounds = {1_dec, 1000_dec}}),
    field<&TileRules::pause_ms>({.key = "pause_ms",
                                 .label = phrase("Pause"),
                                 .help = phrase("The time before a fight's first beat, and after its last."),
                                 .unit = ms,
                                 .bounds = {0_dec, 10'000_dec}}),
};

constexpr std::array dive_fields{
    field<&DiveRules::cast_ms>({.key = "cast_ms",
                                .label = phrase("Cast time"),
                                .help = phrase("How long the hook takes to reach the surface."),
                                .unit = ms,
                                .bounds = {0_dec, 10'000_dec}}),
    field<&DiveRules::descend_ft_per_s>({.key = "descend_ft_per_s",
                                         .label = phrase("Descent speed"),
                                         .help = phrase("How fast the hook sinks."),
                                         .unit = ft_per_s,
                                         .bounds = {1_dec, 500_dec}}),
    field<&DiveRules::descend_ms>({.key = "descend_ms",
                                   .label = phrase("Descent time"),
                                   .help = phrase("The hook turns back after this long, or at the bottom."),
                                   .unit = ms,
                                   .bounds = {100_dec, 120'000_dec}}),
    field<&DiveRules::stun_ms>({.key = "stun_ms",
                                .label = phrase("Stun time"),
                                .help = phrase("How long touching a fish or a wall slows the descent."),
                                .unit = ms,
                                .bounds = {0_dec, 10'000_dec}}),
    field<&DiveRules::stun_ft_per_s>({.key = "stun_ft_per_s",
                                      .label = phrase("Stunned speed"),
                                      .help = phrase("How fast a stunned hook sinks."),
                                      .unit = ft_per_s,
                                      .bounds = {0_dec, 500_dec}}),
    field<&DiveRules::retract_ft_per_s>({.key = "retract_ft_per_s",
                                         .label = phrase("Retract speed"),
                                         .help = phrase("How fast the hook rises."),
                                         .unit = ft_per_s,
                                         .bounds = {1_dec, 500_dec}}),
    field<&DiveRules::max_catch>({.key = "max_catch",
                                  .label = phrase("Catch limit"),
                                  .help = phrase("The hook holds this many fish, and passes later ones."),
                                  .unit = phrase("fish"),
                                  .bounds = {1_dec, 100_dec}}),
    field<&DiveRules::bonus_depth_ft>(
        {.key = "bonus_depth_ft",
         .label = phrase("Bonus depth"),
         .help = phrase("The score is multiplied by the depth reached, divided by this."),
         .unit = ft,
         .bounds = {1_dec, limits::depth_ft}}),
    field<&DiveRules::bonus_range>(
        {.key = "bonus_range",
         .label = phrase("Bonus range"),
         .help = phrase("The least and the most that depth multiplies the score by."),
         .unit = phrase("×"),
         .bounds = {0_dec, 100_dec}}),
    field<&DiveRules::width_ft>({.key = "width_ft",
                                 .label = phrase("Column width"),
                                 .help = phrase("From wall to wall. Wider water is easier to dodge in."),
                                 .unit = ft,
                                 .bounds = {8_dec, 100_dec}}),
    field<&DiveRules::hook_radius_ft>({.key = "hook_radius_ft",
                                       .label = phrase("Hook radius"),
                                       .help = phrase("The hook touches whatever comes this near."),
                                       .unit = ft,
                                       .bounds = {0.1_dec, 3_dec}}),
    field<&DiveRules::steer_ft_per_s>({.key = "steer_ft_per_s",
                                       .label = phrase("Steering speed"),
                                       .help = phrase("How fast the hook moves sideways."),
                                       .unit = ft_per_s,
                                       .bounds = {1_dec, 200_dec}}),
    field<&DiveRules::stun_steer_ft_per_s>({.key = "stun_steer_ft_per_s",
                                            .label = phrase("Stunned steering"),
                                            .help = phrase("How fast a stunned hook moves sideways."),
                                            .unit = ft_per_s,
                                            .bounds = {0_dec, 200_dec}}),
    field<&DiveRules::fish_spacing_ft>(
        {.key = "fish_spacing_ft",
         .label = phrase("Fish spacing"),
         .help = phrase("One fish spawns in each stretch of this depth, at density 1."),
         .unit = ft,
         .bounds = {0.5_dec, 100_dec}}),
    field<&DiveRules::fish_length_ft>({.key = "fish_length_ft",
                                       .label = phrase("Fish length"),
                                       .help = phrase("The length of a 1 lb fish. Heavier fish are longer."),
                                       .unit = ft,
                                       .bounds = {0.2_dec, 10_dec}}),
    field<&DiveRules::swim_ft_per_s>(
        {.key = "swim_ft_per_s",
         .label = phrase("Swimming speed"),
         .help = phrase("Each fish swims from wall to wall at a speed in this range."),
         .unit = ft_per_s,
         .bounds = {0_dec, 100_dec}}),
};

constexpr std::array rules_fields{
    field<&Rules::dive>({.key = "dive",
                         .label = phrase("Dive"),
                         .help = phrase("Steering a hook down and up."),
                         .ways = way::dive}),
    field<&Rules::bait>({.key = "bait",
                         .label = phrase("Bait"),
                         .help = phrase("How bait draws fish."),
                         .ways = way::dive | way::bait}),
    field<&Rules::tile>({.key = "tile",
                         .label = phrase("Tile fight"),
                         .help = phrase("Tiring a fish on a map."),
                         .ways = way::tile}),
    field<&Rules::dice>({.key = "dice",
                         .label = phrase("Dice cast"),
                         .help = phrase("The tables that a cast's rolls are read from."),
                         .ways = way::dice}),
    field<&Rules::duel>({.key = "duel",
                         .label = phrase("Duel"),
                         .help = phrase("Fighting a fish, turn by turn."),
                         .ways = way::duel}),
    field<&Rules::career>({.key = "career",
                           .label = phrase("Career"),
                           .help = phrase("The clock, the tackle box, skill and favour.")}),
};

} // namespace

const Table& BaitRules::table() {
    return table_for<BaitRules>(bait_rules_fields);
}

const Table& DiveRules::table() {
    return table_for<DiveRules>(dive_fields);
}

const Table& TileRules::table() {
    return table_for<TileRules>(tile_rules_fields);
}

const Table& Rules::table() {
    return table_for<Rules>(rules_fields);
}

} // namespace creel
