#include "content/model/kinds/duel_rules.h"

#include "content/model/limits.h"
#include "content/model/schema/declare.h"

namespace creel {
namespace {

constexpr Range combat_bounds{Decimal::whole(-1000), 1000_dec};
constexpr Range rank_bounds{0_dec, Decimal::whole(limits::rank)};

template <class Owner, class... Rows>
consteval auto combatant_fields(const Rows&... own) {
    return std::array{
        field<&Combatant::ac, Owner>({.key = "ac",
                                      .label = phrase("Armour class"),
                                      .help = phrase("An attack hits when a d20 plus its bonus meets this."),
                                      .bounds = {0_dec, 1000_dec}}),
        field<&Combatant::hp, Owner>({.key = "hp",
                                      .label = phrase("Health"),
                                      .help = phrase("The damage that it can take."),
                                      .bounds = {1_dec, 100'000_dec}}),
        field<&Combatant::attack, Owner>({.key = "attack",
                                          .label = phrase("Attack"),
                                          .help = phrase("Added to its rolls to hit."),
                                          .bounds = combat_bounds}),
        field<&Combatant::damage, Owner>(
            {.key = "damage",
             .label = phrase("Damage"),
             .help = phrase("The dice of a hit, such as 2d6+3. A critical hit rolls twice as many.")}),
        own...};
}

constexpr auto fish_duel_fields = combatant_fields<FishDuel>(
    field<&FishDuel::initiative>(
        {.key = "initiative",
         .label = phrase("Initiative"),
         .help = phrase("Added to its d20 for the first turn. The angler wins a tie."),
         .bounds = combat_bounds}),
    field<&FishDuel::inflicts>({.key = "inflicts",
                                .label = phrase("Inflicts"),
                                .help = phrase("The condition that each of its hits gives the angler."),
                                .refers_to = "conditions"}));

constexpr auto level_fields =
    combatant_fields<Level>(field<&Level::xp>({.key = "xp",
                                               .label = phrase("From xp"),
                                               .help = phrase("The experience that reaches this level."),
                                               .bounds = {0_dec, 1'000'000'000_dec}}));

constexpr std::array duel_rules_fields{
    field<&DuelRules::levels>({.key = "levels",
                               .label = phrase("Levels"),
                               .help = phrase("The angler's figures at each level, before gear."),
                               .tabular = true}),
    field<&TurnRules::max_rounds, DuelRules>({.key = "max_rounds",
                                              .label = phrase("Round limit"),
                                              .help = phrase("The fish escapes after this long."),
                                              .unit = phrase("rounds"),
                                              .bounds = {1_dec, 1000_dec}}),
    field<&TurnRules::critical_from, DuelRules>(
        {.key = "critical_from",
         .label = phrase("Critical from"),
         .help =
             phrase("A die that shows at least this always hits, and doubles the dice. A 1 always misses."),
         .bounds = {2_dec, 21_dec}}),
    field<&DuelRules::most_allies>({.key = "most_allies",
                                    .label = phrase("Flanking limit"),
                                    .help = phrase("Allies add at most this much to hit."),
                                    .bounds = {0_dec, 1000_dec}}),
    field<&TurnRules::save_dc, DuelRules>(
        {.key = "save_dc",
         .label = phrase("Death save"),
         .help = phrase("At 0 health, a d20 plus luck must meet this. A 20 or a 1 on the die counts twice."),
         .bounds = {0_dec, 1000_dec}}),
    field<&TurnRules::saves_needed, DuelRules>(
        {.key = "saves_needed",
         .label = phrase("Saves needed"),
         .help = phrase("This many successes escape, and this many failures are a defeat."),
         .bounds = {1_dec, 10_dec}}),
    field<&DuelRules::bounty_share>(
        {.key = "bounty_share",
         .label = phrase("Victory pay"),
         .help = phrase("A victory pays this times the fish's armour class and health, in xp and in money."),
         .unit = phrase("×"),
         .bounds = {0_dec, 10_dec}}),
    field<&DuelRules::drop_from_rank>({.key = "drop_from_rank",
                                       .label = phrase("Drops from rank"),
                                       .help = phrase("A fish of a lower rank drops nothing."),
                                       .bounds = rank_bounds}),
    field<&DuelRules::drop_rank_offset>(
        {.key = "drop_rank_offset",
         .label = phrase("Drop rank offset"),
         .help = phrase("The chance of a drop grows with each rank above this."),
         .bounds = rank_bounds}),
    field<&DuelRules::drop_percent_per_rank>({.key = "drop_percent_per_rank",
                                              .label = phrase("Drop chance a rank"),
                                              .help = phrase("What each of those ranks adds to the chance."),
                                              .unit = phrase("%"),
                                              .bounds = {0_dec, 100_dec}}),
    field<&DuelRules::drop_most_percent>({.key = "drop_most_percent",
                                          .label = phrase("Top drop chance"),
                                          .help = phrase("The chance of a drop is never more than this."),
                                          .unit = phrase("%"),
                                          .bounds = {0_dec, 100_dec}}),
    field<&DuelRules::pause_ms>(
        {.key = "pause_ms",
         .label = phrase("Pause"),
         .help = phrase("The time before each of the fish's turns, and each death save."),
         .unit = phrase("ms"),
         .bounds = {0_dec, 10'000_dec}})};

} // namespace

std::vector<Level> DuelRules::default_levels() {
    return {{{12, 10, 4, {1, 6, 1}}, 0},      {{12, 18, 4, {1, 8, 3}}, 30},
            {{13, 27, 5, {2, 6, 3}}, 90},     {{13, 38, 6, {2, 8, 4}}, 200},
            {{14, 50, 6, {3, 6, 6}}, 400},    {{15, 64, 7, {3, 8, 7}}, 750},
            {{15, 79, 8, {4, 8, 7}}, 1300},   {{16, 95, 9, {4, 8, 10}}, 2100},
            {{17, 112, 9, {5, 8, 10}}, 3200}, {{18, 139, 10, {5, 8, 15}}, 4800}};
}

const Table& FishDuel::table() {
    return table_for<FishDuel>(fish_duel_fields);
}

const Table& Level::table() {
    return table_for<Level>(level_fields);
}

const Table& DuelRules::table() {
    return table_for<DuelRules>(duel_rules_fields);
}

} // namespace creel
