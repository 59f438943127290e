#include "content/model/kinds/effects.h"

#include "content/model/schema/declare.h"

namespace creel {
namespace {

constexpr std::array styles{Choice{"steer", phrase("Steer")}, Choice{"hasten", phrase("Hasten")},
                            Choice{"instant", phrase("Instant")}};

constexpr Range bonus_bounds{Decimal::whole(-1000), 1000_dec};

constexpr std::array effects_fields{
    field<&Effects::catch_bonus>(
        {.key = "catch_bonus",
         .label = phrase("Catch bonus"),
         .help = phrase("Added to the catch roll, which picks the size, and to a tournament's roll."),
         .bounds = bonus_bounds}),
    field<&Effects::type_bonus>({.key = "type_bonus",
                                 .label = phrase("Type bonus"),
                                 .help = phrase("Added to the type roll, which picks the grade."),
                                 .bounds = bonus_bounds}),
    field<&Effects::night_type_bonus>({.key = "night_type_bonus",
                                       .label = phrase("Night type bonus"),
                                       .help = phrase("Added to the type roll at night."),
                                       .bounds = bonus_bounds}),
    field<&Effects::advantage>({.key = "advantage",
                                .label = phrase("Advantage"),
                                .help = phrase("The catch roll is the better of two dice.")}),
    field<&Effects::size_up>({.key = "size_up",
                              .label = phrase("One size up"),
                              .help = phrase("Whatever bites on a dice cast is one size larger.")}),
    field<&Effects::dex>({.key = "dex",
                          .label = phrase("Dexterity"),
                          .help = phrase("Added to the cast check."),
                          .bounds = bonus_bounds}),
    field<&Effects::luck>(
        {.key = "luck",
         .label = phrase("Luck"),
         .help = phrase("Added to the type roll, searches and death saves. Other effects may scale with it."),
         .bounds = bonus_bounds}),
    field<&Effects::search_bonus>({.key = "search_bonus",
                                   .label = phrase("Search bonus"),
                                   .help = phrase("Added to the search of a bait zone."),
                                   .bounds = bonus_bounds}),
    field<&Effects::drain>({.key = "drain",
                            .label = phrase("Drain"),
                            .help = phrase("Added to the drain of every tile that tires the fish."),
                            .bounds = {0_dec, 1000_dec}}),
    field<&Effects::snag_resist>({.key = "snag_resist",
                                  .label = phrase("Snag resistance"),
                                  .help = phrase("Taken off each tile's snag. A snag still adds at least 1."),
                                  .bounds = {0_dec, 1000_dec}}),
    field<&Effects::line>({.key = "line",
                           .label = phrase("Line strength"),
                           .help = phrase("Added to the snag that the line can take."),
                           .bounds = {0_dec, 1000_dec}}),
    field<&Effects::yanks>({.key = "yanks",
                            .label = phrase("Yanks"),
                            .help = phrase("The yanks that it unlocks."),
                            .choices = yank_choices}),
    field<&Effects::yank_style>(
        {.key = "yank_style",
         .label = phrase("Yank style"),
         .help = phrase(
             "Rods only. Steer replaces the fish's move. Hasten also ends the beat. Instant moves it at once, before its own move."),
         .choices = styles}),
    field<&Effects::blocks>({.key = "blocks",
                             .label = phrase("Blocks"),
                             .help = phrase("How many blocks can stand at once."),
                             .bounds = {0_dec, Decimal::whole(Effects::most_blocks)}}),
    field<&Effects::block_points>(
        {.key = "block_points",
         .label = phrase("Block points"),
         .help = phrase("How many of a map's block points it unlocks, from the first."),
         .bounds = {0_dec, 1000_dec}}),
    field<&Effects::attracts>({.key = "attracts",
                               .label = phrase("Attracts"),
                               .help = phrase("How many times likelier each of these fish is."),
                               .unit = phrase("times"),
                               .bounds = {0_dec, 1000_dec},
                               .keys_refer_to = "fish"}),
    field<&Effects::ac>({.key = "ac",
                         .label = phrase("Armour class"),
                         .help = phrase("Added to the angler's armour class in a duel."),
                         .bounds = bonus_bounds}),
    field<&Effects::attack>({.key = "attack",
                             .label = phrase("Attack"),
                             .help = phrase("Added to the angler's rolls to hit."),
                             .bounds = bonus_bounds}),
    field<&Effects::damage>({.key = "damage",
                             .label = phrase("Damage"),
                             .help = phrase("Added to the damage of every hit."),
                             .bounds = bonus_bounds}),
    field<&Effects::first_hit_damage>({.key = "first_hit_damage",
                                       .label = phrase("First hit damage"),
                                       .help = phrase("Added to the damage of a duel's first hit."),
                                       .bounds = bonus_bounds}),
    field<&Effects::allies>(
        {.key = "allies",
         .label = phrase("Allies"),
         .help = phrase("Each flanks the fish, and adds 1 to hit, up to the duel's limit."),
         .bounds = {0_dec, 1000_dec}}),
    field<&Effects::opens_with>({.key = "opens_with",
                                 .label = phrase("Opens with"),
                                 .help = phrase("The fish starts every duel with these conditions."),
                                 .refers_to = "conditions"}),
    field<&Effects::uses>(
        {.key = "uses",
         .label = phrase("Can use"),
         .help =
             phrase("Conditions that the angler may give the fish in place of a strike, each once a duel."),
         .refers_to = "conditions"}),
    field<&Effects::steering>(
        {.key = "steering",
         .label = phrase("Steering"),
         .help = phrase("Added to the speed at which a diving hook moves sideways, in ft/s."),
         .bounds = {0_dec, 200_dec}}),
    field<&Effects::max_catch>({.key = "max_catch",
                                .label = phrase("Catch limit"),
                                .help = phrase("A diving hook holds this many more fish."),
                                .bounds = {0_dec, 100_dec}}),
    field<&Effects::bait_slots>({.key = "bait_slots",
                                 .label = phrase("Bait slots"),
                                 .help = phrase("This many more kinds of ordinary bait can be carried."),
                                 .bounds = {0_dec, 1000_dec}}),
    field<&Effects::charm_slots>({.key = "charm_slots",
                                  .label = phrase("Charm slots"),
                                  .help = phrase("This many more charms can be carried."),
                                  .bounds = {0_dec, 1000_dec}}),
};

} // namespace

const Table& Effects::table() {
    return table_for<Effects>(effects_fields);
}

} // namespace creel
