#include "content/model/kinds/temper.h"

#include "content/model/schema/declare.h"

namespace creel {
namespace {

constexpr Range stamina_bounds{1_dec, 10'000_dec};

template <class Owner>
consteval auto temper_fields(const Field& first) {
    return std::array{
        first,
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
                                      .refers_to = "gear"})};
}

constexpr auto fish_tile_fields = temper_fields<FishTile>(
    field<&FishTile::stamina>({.key = "stamina",
                               .label = phrase("Stamina"),
                               .help = phrase("It is landed when the tiles have drained all of this."),
                               .bounds = stamina_bounds}));

constexpr auto phase_fields = temper_fields<Phase>(field<&Phase::at_stamina>(
    {.key = "at_stamina",
     .label = phrase("At stamina"),
     .help = phrase("The phase holds from this stamina down, until a lower phase takes over."),
     .bounds = {0_dec, stamina_bounds.max},
     .required = true}));

} // namespace

const Table& FishTile::table() {
    return table_for<FishTile>(fish_tile_fields);
}

const Table& Phase::table() {
    return table_for<Phase>(phase_fields);
}

} // namespace creel
