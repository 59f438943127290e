#include "content/model/kinds/temper.h"

#include "content/model/kinds/fish_tile.h"
#include "content/model/kinds/local_fish.h"
#include "content/model/schema/declare.h"

#include <tuple>

namespace creel {
namespace {

constexpr Range stamina_bounds{1_dec, 10'000_dec};

template <class Owner>
consteval auto temper_fields() {
    return std::array{
        field<&Temper::beat_ms, Owner>(
            {.key = "beat_ms",
             .label = phrase("Beat"),
             .help = phrase("How long the angler has to act before the fish moves."),
             .unit = phrase("ms"),
             .bounds = {20_dec, 60'000_dec}}),
        field<&Temper::seeks, Owner>(
            {.key = "seeks",
             .label = phrase("Seeks"),
             .help = phrase("The tile that it makes for. It hides there, and does not tire."),
             .refers_to = "tiles"}),
        field<&Temper::wander, Owner>(
            {.key = "wander",
             .label = phrase("Wander"),
             .help = phrase("The weight of every move. At 0 it only heads for the tile that it seeks."),
             .bounds = {0_dec, 10'000_dec}}),
        field<&Temper::pull, Owner>(
            {.key = "pull",
             .label = phrase("Pull"),
             .help =
                 phrase("Added to the weight of a move toward the tile that it seeks, and of staying on it."),
             .bounds = {0_dec, 10'000_dec}}),
        field<&Temper::hide_regen, Owner>(
            {.key = "hide_regen",
             .label = phrase("Regains"),
             .help =
                 phrase("The stamina that it gets back for each beat that ends on the tile that it seeks."),
             .bounds = {0_dec, 10'000_dec}}),
        field<&Temper::immune, Owner>(
            {.key = "immune",
             .label = phrase("Immune to"),
             .help = phrase(
                 "These yanks do nothing, and still cost the cooldown. Immunity to Combo has no effect."),
             .choices = yank_choices}),
        field<&Temper::tires_on, Owner>(
            {.key = "tires_on",
             .label = phrase("Tires only on"),
             .help = phrase("If any tiles are listed, it loses stamina on no others."),
             .refers_to = "tiles"}),
        field<&Temper::needs, Owner>({.key = "needs",
                                      .label = phrase("Needs gear"),
                                      .help = phrase("It loses no stamina unless the angler carries this."),
                                      .refers_to = "gear"}),
        field<&Temper::speed, Owner>(
            {.key = "speed",
             .label = phrase("Speed"),
             .help = phrase(
                 "The cells that it swims in a beat. At 0 it stays where it is, unless a yank moves it."),
             .bounds = {0_dec, 2_dec},
             .rules_version = 2}),
        field<&Temper::drain, Owner>(
            {.key = "drain",
             .label = phrase("Own drain"),
             .help = phrase(
                 "Added to the drain of the tile and the gear, wherever it tires. Below 0, it tires less."),
             .bounds = {Decimal::whole(-10'000), 10'000_dec},
             .rules_version = 2})};
}

/// A temper's rows, between the owner's own.
template <class Owner, class... Rows>
consteval auto around_temper(const Field& first, const Rows&... last) {
    return std::apply([&](const auto&... temper) { return std::array{first, temper..., last...}; },
                      temper_fields<Owner>());
}

constexpr auto own_fields = temper_fields<Temper>();

constexpr FieldSpec stamina_spec{.key = "stamina",
                                 .label = phrase("Stamina"),
                                 .help = phrase("It is landed when the tiles have drained all of this."),
                                 .bounds = stamina_bounds};

constexpr auto local_temper_fields = around_temper<LocalTemper>(field<&LocalTemper::stamina>(stamina_spec));

constexpr auto fish_tile_fields = around_temper<FishTile>(
    field<&FishTile::stamina>(stamina_spec),
    field<&FishTile::switches>(
        {.key = "switches",
         .label = phrase("Switches"),
         .help =
             phrase("Up to four changes that come and go wherever it is fought, such as a stun or a rage."),
         .rules_version = 2}));

constexpr auto phase_fields = around_temper<Phase>(
    field<&Phase::at_stamina>(
        {.key = "at_stamina",
         .label = phrase("At stamina"),
         .help = phrase("The phase holds from this stamina down, until a lower phase takes over."),
         .bounds = {0_dec, stamina_bounds.max},
         .required = true}),
    field<&Phase::name>({.key = "name",
                         .label = phrase("Name"),
                         .help = phrase("What players see it called."),
                         .for_players = true}),
    field<&Phase::text>({.key = "text",
                         .label = phrase("Text"),
                         .help = phrase("A line that players read while it holds."),
                         .for_players = true}));

} // namespace

const Table& Temper::table() {
    return table_for<Temper>(own_fields);
}

const Table& FishTile::table() {
    return table_for<FishTile>(fish_tile_fields);
}

const Table& LocalTemper::table() {
    return table_for<LocalTemper>(local_temper_fields);
}

const Table& Phase::table() {
    return table_for<Phase>(phase_fields);
}

} // namespace creel
