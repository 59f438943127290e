#include "content/model/kinds/fish.h"

#include "content/model/kinds/local_fish.h"
#include "content/model/schema/declare.h"

#include <array>

namespace creel {
namespace {

constexpr std::array times{Choice{"any", phrase("Any time")}, Choice{"day", phrase("Day")},
                           Choice{"night", phrase("Night")}};

constexpr std::array tastes{Choice{"", phrase("No favourite")}, Choice{"meat", phrase("Meat")},
                            Choice{"insect", phrase("Insect")}, Choice{"fruit", phrase("Fruit")}};

constexpr std::array shapes{
    Choice{"perch", phrase("Perch")},
    Choice{"slender", phrase("Slender")},
    Choice{"round", phrase("Round")},
    Choice{"long_jaw", phrase("Long jaw")},
    Choice{"whiskered", phrase("Whiskered")},
    Choice{"armoured", phrase("Armoured")},
    Choice{"torpedo", phrase("Torpedo")},
    Choice{"billed", phrase("Billed")},
    Choice{"eel", phrase("Eel")},
    Choice{"angler", phrase("Anglerfish")},
};

constexpr std::array patterns{Choice{"plain", phrase("Plain")}, Choice{"bars", phrase("Bars")},
                              Choice{"stripe", phrase("Stripe")}, Choice{"spots", phrase("Spotted")}};

constexpr std::array look_fields{
    field<&FishLook::shape>({.key = "shape",
                             .label = phrase("Body shape"),
                             .help = phrase("The outline of body and fins. The weight sets the size."),
                             .choices = shapes}),
    field<&FishLook::colour>({.key = "colour",
                              .label = phrase("Back colour"),
                              .help = phrase("The colour of the back and flanks.")}),
    field<&FishLook::belly_colour>({.key = "belly_colour",
                                    .label = phrase("Belly colour"),
                                    .help = phrase("The colour of the underside.")}),
    field<&FishLook::fin_colour>({.key = "fin_colour",
                                  .label = phrase("Fin colour"),
                                  .help = phrase("The colour of the fins and the tail.")}),
    field<&FishLook::pattern>({.key = "pattern",
                               .label = phrase("Pattern"),
                               .help = phrase("The markings on the flanks."),
                               .choices = patterns}),
    field<&FishLook::pattern_colour>({.key = "pattern_colour",
                                      .label = phrase("Pattern colour"),
                                      .help = phrase("The colour of the markings.")}),
    field<&FishLook::glow>(
        {.key = "glow",
         .label = phrase("Glow"),
         .help = phrase("From 0 to 1. A glowing fish has a halo, and stays bright in dark water."),
         .bounds = {0_dec, 1_dec}}),
    field<&FishLook::model>(
        {.key = "model",
         .label = phrase("Model"),
         .help = phrase(
             "A glTF file under assets/, drawn in place of the built-in shape. The weight sets its size."),
         .asset = AssetType::model}),
    field<&FishLook::heading>(
        {.key = "model_heading",
         .label = phrase("Model faces"),
         .help = phrase(
             "The axis of the model that its nose points along. Change it if the fish swims backwards."),
         .choices = heading_choices}),
    field<&FishLook::clips>({.key = "clips",
                             .label = phrase("Clips"),
                             .help = phrase("Which of the model's animations play when."),
                             .was_unknown = true}),
};

constexpr FieldSpec rarity_spec{
    .key = "rarity",
    .label = phrase("Frequency"),
    .help = phrase("Higher is commoner: 10 turns up twice as often as 5, and 0 never."),
    .bounds = {0_dec, 1'000'000_dec},
    .ways = way::dive | way::bait};

constexpr FieldSpec depth_ft_spec{.key = "depth_ft",
                                  .label = phrase("Depth"),
                                  .help =
                                      phrase("The band in which it spawns in a dive, both ends included."),
                                  .unit = phrase("ft"),
                                  .bounds = {0_dec, limits::depth_ft},
                                  .ways = way::dive,
                                  .heading = phrase("Where and when")};

constexpr FieldSpec tile_spec{.key = "tile",
                              .label = phrase("Tile fight"),
                              .help = phrase("How the fish fights on a spot's map."),
                              .ways = way::tile};

constexpr std::array local_fish_fields{
    field<&LocalFish::fish>({.key = "fish",
                             .label = phrase("Fish"),
                             .help = phrase("One of the fish that the spot lists."),
                             .refers_to = "fish",
                             .required = true}),
    field<&LocalFish::rarity>(rarity_spec), field<&LocalFish::depth_ft>(depth_ft_spec),
    field<&LocalFish::tile>(tile_spec)};

constexpr auto fish_fields = record_fields<Fish>(
    field<&Fish::tier>({.key = "tier",
                        .label = phrase("Tier"),
                        .help = phrase("The stage of the game that the fish is meant for."),
                        .bounds = {1_dec, 99_dec},
                        .heading = phrase("Size and worth")}),
    field<&Fish::weight_lb>(
        {.key = "weight_lb",
         .label = phrase("Weight"),
         .help = phrase("The usual weight. Heavier fish are larger, and so harder to dodge."),
         .unit = phrase("lb"),
         .bounds = {0.001_dec, 1'000'000_dec}}),
    field<&Fish::weight_spread>(
        {.key = "weight_spread",
         .label = phrase("Weight spread"),
         .help = phrase(
             "How far one fish may differ from the usual weight: 0.2 is up to 20% lighter or heavier."),
         .bounds = {0_dec, 1_dec}}),
    field<&Fish::rarity>(rarity_spec),
    field<&Fish::points>({.key = "points",
                          .label = phrase("Points"),
                          .help = phrase("What it adds to a cast's score, before a dive's depth bonus."),
                          .bounds = {0_dec, 1'000'000_dec}}),
    field<&Fish::price>({.key = "price",
                         .label = phrase("Price"),
                         .help = phrase("The money that it sells for, unless a dice cast hooked it."),
                         .bounds = {0_dec, 1'000'000_dec}}),
    field<&Fish::depth_ft>(depth_ft_spec),
    field<&Fish::time>({.key = "time",
                        .label = phrase("Time"),
                        .help = phrase("When it bites. Night is from the rules' dusk_hour until dawn_hour."),
                        .choices = times}),
    field<&Fish::likes>({.key = "likes",
                         .label = phrase("Likes"),
                         .help = phrase("The types of bait that make it likelier."),
                         .choices = tastes,
                         .takes_lone_item = true,
                         .choices_from = "bait_types",
                         .writes_lone_item = true,
                         .ways = way::dive | way::bait}),
    field<&Fish::rank>(
        {.key = "rank",
         .label = phrase("Rank"),
         .help = phrase("At a dice or range spot, the rolls pick fish by this, and not by rarity."),
         .bounds = {1_dec, Decimal::whole(limits::rank)},
         .ways = way::dice | way::range | way::duel}),
    field<&Fish::mythic>({.key = "mythic",
                          .label = phrase("Mythic"),
                          .help = phrase("The game makes a special event of catching it.")}),
    field<&Fish::when>({.key = "when",
                        .label = phrase("When it bites"),
                        .help = phrase("The hours, seasons and weather that it needs or prefers."),
                        .rules_version = 2}),
    field<&Fish::tile>(tile_spec),
    field<&Fish::duel>({.key = "duel",
                        .label = phrase("Duel"),
                        .help = phrase("How the fish fights a duel."),
                        .ways = way::duel}),
    field<&Fish::look>({.key = "look", .label = phrase("Look"), .help = phrase("How the fish is drawn.")}));

constexpr Kind fish_kind{.key = "fish",
                         .one = phrase("Fish"),
                         .many = phrase("Fish catalog"),
                         .icon = "fish",
                         .table = &Fish::table,
                         .common = &common_of<Fish>};

} // namespace

const Table& FishLook::table() {
    return table_for<FishLook>(look_fields);
}

LocalFish LocalFish::of(const Fish& usual) {
    return {.rarity = usual.rarity,
            .depth_ft = usual.depth_ft,
            .tile = {static_cast<const Temper&>(usual.tile), usual.tile.stamina}};
}

const Table& LocalFish::table() {
    return table_for<LocalFish>(local_fish_fields);
}

const Kind& Fish::kind() {
    return fish_kind;
}

const Table& Fish::table() {
    return table_for<Fish>(fish_fields);
}

} // namespace creel
