#include "content/model/kinds/effects.h"

#include "content/model/declare.h"

namespace creel {
namespace {

constexpr std::array styles{Choice{"steer", phrase("Steer")}, Choice{"hasten", phrase("Hasten")},
                            Choice{"instant", phrase("Instant")}};

constexpr std::array effects_fields{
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
};

} // namespace

const Table& Effects::table() {
    return table_for<Effects>(effects_fields);
}

} // namespace creel
