#include "content/model/kinds/rival.h"

#include "content/model/kinds/scenery.h"
#include "content/model/schema/declare.h"

namespace creel {
namespace {

constexpr auto rival_fields = record_fields<Rival>(
    field<&Rival::catch_bonus>({.key = "catch_bonus",
                                .label = phrase("Catch bonus"),
                                .help = phrase("Added to the rival's d20 for a size."),
                                .bounds = {Decimal::whole(-1000), 1000_dec}}),
    field<&Rival::stake>({.key = "stake",
                          .label = phrase("Stake"),
                          .help = phrase("Each side pays this, and the higher rank takes both."),
                          .bounds = {0_dec, 1'000'000_dec}}),
    field<&Rival::reward>({.key = "reward",
                           .label = phrase("Reward"),
                           .help = phrase("What a win gives, besides the stakes.")}),
    field<&Rival::rewards_once>(
        {.key = "rewards_once",
         .label = phrase("Rewards once"),
         .help = phrase("Only the first win gives the reward. Later ones bring the stakes alone."),
         .rules_version = 2}),
    field<&Rival::requirements>(requires_spec(phrase("What it takes to be given a match."))),
    field<&Rival::picture>(
        picture_spec(phrase("A portrait under assets/, shown in place of the generated one."))));

constexpr Kind rival_kind{.key = "rivals",
                          .one = phrase("Rival"),
                          .many = phrase("Rivals"),
                          .icon = "people",
                          .table = &Rival::table,
                          .common = &common_of<Rival>};

} // namespace

const Kind& Rival::kind() {
    return rival_kind;
}

const Table& Rival::table() {
    return table_for<Rival>(rival_fields);
}

} // namespace creel
