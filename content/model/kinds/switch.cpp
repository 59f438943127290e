#include "content/model/kinds/switch.h"

#include "content/model/id.h"
#include "content/model/schema/declare.h"

namespace creel {
namespace {

constexpr std::array events{
    Choice{"beat", phrase("A beat passes")}, Choice{"tile", phrase("A beat ends on a tile")},
    Choice{"ram", phrase("The fish rams")}, Choice{"yank", phrase("The angler yanks")}};

constexpr std::array trigger_fields{
    field<&Trigger::event>({.key = "event",
                            .label = phrase("Event"),
                            .help = phrase("The switch counts the beats in which this happens."),
                            .choices = events,
                            .required = true}),
    field<&Trigger::count>({.key = "count",
                            .label = phrase("Count"),
                            .help = phrase("The switch flips when it has counted this many."),
                            .bounds = {1_dec, 1000_dec}}),
    field<&Trigger::tile>({.key = "tile",
                           .label = phrase("Tile"),
                           .help = phrase("The tile that the beat must end on, if that is the event."),
                           .refers_to = "tiles"}),
};

constexpr std::array switch_fields{
    field<&Switch::id>(
        {.key = "id",
         .label = phrase("Id"),
         .help = phrase("What a boss's tactic calls it. No two switches of one fight may have the same."),
         .style = TextStyle::id,
         .required = true}),
    field<&Switch::name>({.key = "name",
                          .label = phrase("Name"),
                          .help = phrase("What players see it called."),
                          .for_players = true}),
    field<&Switch::text>({.key = "text",
                          .label = phrase("Text"),
                          .help = phrase("A line that players read while it holds."),
                          .for_players = true}),
    field<&Switch::starts_on>({.key = "starts_on",
                               .label = phrase("Starts on"),
                               .help = phrase("Whether it is on when the fight begins.")}),
    field<&Switch::on>(
        {.key = "on", .label = phrase("Turns on"), .help = phrase("What it counts while it is off.")}),
    field<&Switch::off>({.key = "off",
                         .label = phrase("Turns off"),
                         .help = phrase("What it counts while it is on. Without this, it stays on.")}),
    field<&Switch::swaps>({.key = "swaps",
                           .label = phrase("Swaps"),
                           .help = phrase("While it is on, each of these tiles shows as the other."),
                           .refers_to = "tiles",
                           .keys_refer_to = "tiles"}),
    field<&Switch::temper>(
        {.key = "temper",
         .label = phrase("Temper"),
         .help = phrase("While it is on, these replace the fields of the fish and of its phase.")}),
};

} // namespace

const Table& Trigger::table() {
    return table_for<Trigger>(trigger_fields);
}

const Table& Switch::table() {
    return table_for<Switch>(switch_fields);
}

std::string Switch::shown_name() const {
    return name.empty() ? name_from_id(id) : name;
}

} // namespace creel
