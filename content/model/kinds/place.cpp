#include "content/model/kinds/place.h"

#include "content/model/limits.h"
#include "content/model/schema/declare.h"
#include "content/model/snapshot.h"

namespace creel {
namespace {

constexpr std::array stock_fields{
    field<&Stock::gear>({.key = "gear",
                         .label = phrase("Gear"),
                         .help = phrase("Each piece is sold at its own cost."),
                         .refers_to = "gear"}),
    field<&Stock::baits>({.key = "baits",
                          .label = phrase("Baits"),
                          .help = phrase("Ordinary bait only: a boss's is never sold."),
                          .refers_to = "baits"})};

constexpr std::array dialogue_fields{
    field<&Dialogue::lines>(
        {.key = "lines",
         .label = phrase("Lines"),
         .help = phrase("What is said, one to a line. A line that begins with > is the angler's."),
         .style = TextStyle::paragraph,
         .required = true,
         .for_players = true}),
    field<&Dialogue::requirements>(requires_spec(phrase("What must have happened before this is said.")))};

constexpr std::array host_fields{
    field<&Host::name>({.key = "name",
                        .label = phrase("Name"),
                        .help = phrase("Who greets the angler here."),
                        .for_players = true}),
    field<&Host::lines>(
        {.key = "lines",
         .label = phrase("Lines"),
         .help = phrase("What they say, one to a line. Each level of favour moves on to the next."),
         .style = TextStyle::paragraph,
         .for_players = true}),
    field<&Host::picture>(
        picture_spec(phrase("A portrait under assets/, shown in place of the generated one."))),
    field<&Host::dialogues>(
        {.key = "dialogues",
         .label = phrase("Dialogues"),
         .help = phrase(
             "The last one whose requirements hold is said when it is new to the player, and again on asking."),
         .was_unknown = true})};

constexpr auto place_fields = record_fields<Place>(
    field<&Place::cell>(
        {.key = "cell",
         .label = phrase("Cell"),
         .help = phrase("Where it stands on the travel map. No two places may share one."),
         .bounds = {Decimal::whole(-limits::world_reach), Decimal::whole(limits::world_reach)},
         .required = true}),
    field<&Place::roads>({.key = "roads",
                          .label = phrase("Roads"),
                          .help = phrase("The places that a road joins it to. Every road is two-way."),
                          .refers_to = "places"}),
    field<&Place::spots>({.key = "spots",
                          .label = phrase("Spots"),
                          .help = phrase("What can be fished from here."),
                          .refers_to = "spots",
                          .heading = phrase("What is here")}),
    field<&Place::bait_tables>({.key = "bait_tables",
                                .label = phrase("Bait tables"),
                                .help = phrase("What can be searched from here."),
                                .refers_to = "bait_tables"}),
    field<&Place::quests>({.key = "quests",
                           .label = phrase("Quests"),
                           .help = phrase("These are accepted and handed in here."),
                           .refers_to = "quests"}),
    field<&Place::rivals>({.key = "rivals",
                           .label = phrase("Rivals"),
                           .help = phrase("Who can be challenged here."),
                           .refers_to = "rivals"}),
    field<&Place::bed>(
        {.key = "bed",
         .label = phrase("Bed"),
         .help = phrase("A bed heals, and skips to dawn or dusk. A defeated angler wakes at the last one.")}),
    field<&Place::trains>({.key = "trains",
                           .label = phrase("Trains skill"),
                           .help = phrase("Skill can be trained here, for quest points.")}),
    field<&Place::requirements>(requires_spec(phrase("What it takes to come here, or to pass through."))),
    field<&Place::sells>({.key = "sells",
                          .label = phrase("Sells"),
                          .help = phrase("A place that sells or trains is an outpost, and buys fish too.")}),
    field<&Place::gives>(
        {.key = "gives", .label = phrase("Gives"), .help = phrase("Given once, on the first arrival.")}),
    field<&Place::host>({.key = "host", .label = phrase("Host"), .help = phrase("Whoever keeps the place.")}),
    field<&Place::scenery>(scenery_spec(
        phrase("How the place looks and sounds. Its spots take what they leave out from here."))));

constexpr Kind place_kind{.key = "places",
                          .one = phrase("Place"),
                          .many = phrase("Places"),
                          .icon = "geo-alt",
                          .table = &Place::table,
                          .common = &common_of<Place>};

} // namespace

const Table& Stock::table() {
    return table_for<Stock>(stock_fields);
}

const Table& Dialogue::table() {
    return table_for<Dialogue>(dialogue_fields);
}

const Table& Host::table() {
    return table_for<Host>(host_fields);
}

const Kind& Place::kind() {
    return place_kind;
}

const Table& Place::table() {
    return table_for<Place>(place_fields);
}

bool is_sandbox(const Snapshot& content) {
    return content.records(place_kind).empty();
}

std::map<std::string, RecordPtr> hidden_places(const Snapshot& content) {
    std::map<Cell, RecordPtr> on_top;
    std::map<std::string, RecordPtr> hidden;
    // A draft hides nothing that a pack will hold.
    for (const bool drafts : {false, true}) {
        for (const auto& place : content.records(place_kind)) {
            if (place->is_draft() != drafts || place->written().find("cell") == nullptr) {
                continue;
            }
            if (const auto [first, is_first] = on_top.emplace(place->as<Place>().cell, place); !is_first) {
                hidden.emplace(place->id(), first->second);
            }
        }
    }
    return hidden;
}

} // namespace creel
