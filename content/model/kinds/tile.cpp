#include "content/model/kinds/tile.h"

#include "content/model/schema/declare.h"

namespace creel {
namespace {

constexpr std::array terrains{Choice{"auto", phrase("Automatic")},    Choice{"water", phrase("Open water")},
                              Choice{"shallows", phrase("Shallows")}, Choice{"current", phrase("Current")},
                              Choice{"weeds", phrase("Weeds")},       Choice{"lilies", phrase("Lily pads")},
                              Choice{"den", phrase("Den")},           Choice{"snag", phrase("Branches")},
                              Choice{"rock", phrase("Rock")},         Choice{"bank", phrase("Bank")},
                              Choice{"gate", phrase("Gate"), 2}};

constexpr std::array flows{Choice{"none", phrase("Still")}, Choice{"north", phrase("North")},
                           Choice{"east", phrase("East")}, Choice{"south", phrase("South")},
                           Choice{"west", phrase("West")}};

constexpr std::array tile_look_fields{
    field<&TileLook::terrain>(
        {.key = "terrain",
         .label = phrase("Terrain"),
         .help = phrase("What stands on the tile. Automatic goes by the tile's id and figures."),
         .choices = terrains}),
    field<&TileLook::colour>(
        {.key = "colour",
         .label = phrase("Colour"),
         .help = phrase("The colour of its water or ground. Left empty, the terrain's own.")}),
    field<&TileLook::model>(
        {.key = "model",
         .label = phrase("Model"),
         .help = phrase(
             "A glTF file under assets/, which is fitted to the cell and stands there in place of the terrain's own shapes."),
         .was_unknown = true,
         .asset = AssetType::model}),
};

constexpr auto tile_fields = record_fields<Tile>(
    field<&Tile::passable, Tile>(
        {.key = "passable", .label = phrase("Passable"), .help = phrase("Whether a fish can swim here.")}),
    field<&Tile::drain, Tile>({.key = "drain",
                               .label = phrase("Drain"),
                               .help = phrase("The stamina that a fish loses for each beat that ends here."),
                               .bounds = {0_dec, 10'000_dec}}),
    field<&Tile::snag, Tile>(
        {.key = "snag",
         .label = phrase("Snag"),
         .help = phrase("What each beat here adds to the snag meter. A full meter breaks the line."),
         .bounds = {0_dec, 10'000_dec}}),
    field<&Tile::flow, Tile>(
        {.key = "flow",
         .label = phrase("Flow"),
         .help = phrase(
             "After its move, a fish on this tile is carried one cell that way, if that cell is free."),
         .choices = flows,
         .rules_version = 2}),
    field<&Tile::becomes, Tile>(
        {.key = "becomes",
         .label = phrase("Becomes"),
         .help = phrase("What the cell turns into once a beat has ended on it, as weed tears or ice cracks."),
         .refers_to = "tiles",
         .rules_version = 2}),
    field<&Tile::look>({.key = "look", .label = phrase("Look"), .help = phrase("How the tile is drawn.")}));

constexpr Kind tile_kind{.key = "tiles",
                         .one = phrase("Tile"),
                         .many = phrase("Tiles"),
                         .icon = "grid-3x3-gap",
                         .table = &Tile::table,
                         .common = &common_of<Tile>};

} // namespace

const Table& TileLook::table() {
    return table_for<TileLook>(tile_look_fields);
}

const Kind& Tile::kind() {
    return tile_kind;
}

const Table& Tile::table() {
    return table_for<Tile>(tile_fields);
}

} // namespace creel
