#include "content/model/kinds/condition.h"

#include "content/model/schema/declare.h"

namespace creel {
namespace {

constexpr auto condition_fields = record_fields<Condition>(
    field<&ConditionEffects::rounds, Condition>(
        {.key = "rounds",
         .label = phrase("Rounds"),
         .help = phrase("It ends after this many of the bearer's turns. At 0 it lasts the whole duel."),
         .bounds = {0_dec, 1000_dec}}),
    field<&ConditionEffects::advantage, Condition>(
        {.key = "advantage",
         .label = phrase("Gives advantage"),
         .help = phrase("Attacks on the bearer take the better of two dice.")}),
    field<&ConditionEffects::disadvantage, Condition>(
        {.key = "disadvantage",
         .label = phrase("Disadvantage"),
         .help = phrase("The bearer's attacks take the worse of two dice.")}),
    field<&ConditionEffects::damage, Condition>(
        {.key = "damage",
         .label = phrase("Damage a round"),
         .help = phrase("The bearer takes this at the start of each of its turns."),
         .bounds = {0_dec, 10'000_dec}}),
    field<&ConditionEffects::loses_turns, Condition>(
        {.key = "loses_turns",
         .label = phrase("Loses turns"),
         .help = phrase("The bearer does nothing while it lasts.")}));

constexpr Kind condition_kind{.key = "conditions",
                              .one = phrase("Condition"),
                              .many = phrase("Conditions"),
                              .icon = "lightning",
                              .table = &Condition::table,
                              .common = &common_of<Condition>};

} // namespace

const Kind& Condition::kind() {
    return condition_kind;
}

const Table& Condition::table() {
    return table_for<Condition>(condition_fields);
}

} // namespace creel
