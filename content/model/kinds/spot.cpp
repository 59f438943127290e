#include "content/model/kinds/spot.h"

#include "content/model/kinds/fish.h"
#include "content/model/kinds/project.h"
#include "content/model/limits.h"
#include "content/model/schema/declare.h"
#include "content/model/snapshot.h"

#include <algorithm>
#include <array>

namespace creel {
namespace {

constexpr std::array hookings{Choice{"dive", phrase("Dive")}, Choice{"bait", phrase("Bait")},
                              Choice{"dice", phrase("Dice")}, Choice{"range", phrase("Range")}};

constexpr std::array drop_fields{
    field<&Drop::gear>({.key = "gear",
                        .label = phrase("Gear"),
                        .help = phrase("What is dropped, unless the angler has it."),
                        .refers_to = "gear",
                        .required = true}),
    field<&Drop::min_rank>({.key = "min_rank",
                            .label = phrase("From rank"),
                            .help = phrase("Only a fish of at least this rank drops it."),
                            .bounds = {1_dec, Decimal::whole(limits::rank)}}),
    field<&Drop::min_level>({.key = "min_level",
                             .label = phrase("From level"),
                             .help = phrase("Only an angler of at least this level gets it."),
                             .bounds = {1_dec, Decimal::whole(limits::table_rows)}})};

constexpr std::array layer_fields{
    field<&Layer::name>({.key = "name",
                         .label = phrase("Name"),
                         .help = phrase("Shown to the player while the hook is in this layer."),
                         .for_players = true}),
    field<&Layer::depth_ft>(
        {.key = "depth_ft",
         .label = phrase("Depth"),
         .help = phrase("Where the layer starts and ends. Of two that overlap, the first holds."),
         .unit = phrase("ft"),
         .bounds = {0_dec, limits::depth_ft},
         .required = true}),
    field<&Layer::density>(
        {.key = "density",
         .label = phrase("Density"),
         .help = phrase("How crowded the layer is: 2 spawns twice the usual number of fish."),
         .unit = phrase("×"),
         .bounds = {0.05_dec, 5_dec}}),
    field<&Layer::colour>({.key = "colour",
                           .label = phrase("Water colour"),
                           .help = phrase("The water's colour in this layer, before depth darkens it.")}),
};

Value usual_fish(const Snapshot& content, const Record& /*spot*/, const Value& written) {
    const auto fish = content.find(Fish::kind(), Overrides<LocalFish>{written}.over({}).fish);
    auto usual = LocalFish::of(fish ? fish->as<Fish>() : Fish());
    return encode(LocalFish::table(), Slot::of(usual));
}

Value rules_of_project(const Snapshot& content, const Record& /*spot*/, const Value& /*written*/) {
    auto rules = project_rules(content);
    return encode(Rules::table(), Slot::of(rules));
}

constexpr auto spot_fields = record_fields<Spot>(
    field<&Spot::hooking>({.key = "hooking",
                           .label = phrase("Hooking"),
                           .help = phrase("How fish are hooked here."),
                           .choices = hookings,
                           .required = true}),
    field<&Spot::landing>({.key = "landing",
                           .label = phrase("Landing"),
                           .help = phrase("How a hooked fish is landed."),
                           .choices = landing_choices}),
    field<&Spot::tier>({.key = "tier",
                        .label = phrase("Tier"),
                        .help = phrase("The stage of the game that the spot is meant for."),
                        .bounds = {1_dec, 99_dec}}),
    field<&Spot::depth_ft>({.key = "depth_ft",
                            .label = phrase("Depth"),
                            .help = phrase("From the surface to the bottom."),
                            .unit = phrase("ft"),
                            .bounds = {1_dec, limits::depth_ft},
                            .ways = way::dive}),
    field<&Spot::fish>({.key = "fish",
                        .label = phrase("Fish"),
                        .help = phrase("The fish that live here."),
                        .refers_to = "fish"}),
    field<&Spot::fish_overrides>(
        {.key = "fish_overrides",
         .label = phrase("Fish overrides"),
         .help = phrase("How some of its fish differ here, in their rarity, their band or their fight."),
         .inherits = &usual_fish,
         .rules_version = 2}),
    field<&Spot::layers>({.key = "layers",
                          .label = phrase("Layers"),
                          .help = phrase("Stretches of water with a density and a colour of their own."),
                          .ways = way::dive}),
    field<&Spot::map>({.key = "map",
                       .label = phrase("Map"),
                       .help = phrase("Where tile fights take place."),
                       .painted = true}),
    field<&Spot::drops>({.key = "drops",
                         .label = phrase("Drops"),
                         .help = phrase("Gear that a fish may leave when it is beaten in a duel."),
                         .tabular = true,
                         .ways = way::duel}),
    field<&Spot::scenery>(
        scenery_spec(phrase("What surrounds the water. What it leaves out comes from its place."))),
    field<&Spot::rules>({.key = "rules",
                         .label = phrase("Rules"),
                         .help = phrase("Figures that differ here from the project's."),
                         .inherits = &rules_of_project}),
    field<&Spot::targets>({.key = "targets",
                           .label = phrase("Targets"),
                           .help = phrase("Figures that bots must reach here. A check plays them."),
                           .career = true}));

constexpr Kind spot_kind{.key = "spots",
                         .one = phrase("Spot"),
                         .many = phrase("Spots"),
                         .icon = "water",
                         .table = &Spot::table,
                         .common = &common_of<Spot>};

} // namespace

const Table& Drop::table() {
    return table_for<Drop>(drop_fields);
}

const Table& Layer::table() {
    return table_for<Layer>(layer_fields);
}

bool Spot::lists(std::string_view fish_id) const {
    return std::ranges::find(fish, fish_id) != fish.end();
}

const Kind& Spot::kind() {
    return spot_kind;
}

const Table& Spot::table() {
    return table_for<Spot>(spot_fields);
}

Rules spot_rules(const Snapshot& content, const Spot& spot) {
    return spot.rules.over(project_rules(content));
}

} // namespace creel
