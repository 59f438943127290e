#include "content/model/kinds/scenario.h"

#include "content/model/schema/declare.h"

namespace creel {
namespace {

constexpr auto scenario_fields = record_fields<Scenario>(
    field<&Scenario::fish>({.key = "fish",
                            .label = phrase("Forced fish"),
                            .help = phrase("Only this fish bites, at the spots that list it."),
                            .refers_to = "fish"}),
    field<&Scenario::career>(
        {.key = "career",
         .label = phrase("Career"),
         .help = phrase("The state of the game, written as in a saved game. The Scenario dialog edits it."),
         .internal = true}));

constexpr Kind scenario_kind{.key = "scenarios",
                             .one = phrase("Scenario"),
                             .many = phrase("Scenarios"),
                             .icon = "person-gear",
                             .table = &Scenario::table,
                             .common = &common_of<Scenario>,
                             .recorded = true};

} // namespace

const Kind& Scenario::kind() {
    return scenario_kind;
}

const Table& Scenario::table() {
    return table_for<Scenario>(scenario_fields);
}

} // namespace creel
