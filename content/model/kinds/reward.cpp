#include "content/model/kinds/reward.h"

#include "content/model/limits.h"
#include "content/model/schema/declare.h"

namespace creel {
namespace {

template <class Owner, class... Rows>
consteval auto with_reward_fields(const Rows&... own) {
    return std::array{
        own...,
        field<&Reward::money, Owner>({.key = "money",
                                      .label = phrase("Money"),
                                      .help = phrase("The money that the angler gets."),
                                      .bounds = Cost::bounds}),
        field<&Reward::quest_points, Owner>({.key = "quest_points",
                                             .label = phrase("Quest points"),
                                             .help = phrase("They pay for training, and for some gear."),
                                             .bounds = Cost::bounds}),
        field<&Reward::scales, Owner>({.key = "scales",
                                       .label = phrase("Scales"),
                                       .help = phrase("They pay for the best gear."),
                                       .bounds = Cost::bounds}),
        field<&Reward::xp, Owner>({.key = "xp",
                                   .label = phrase("Experience"),
                                   .help = phrase("It raises the angler's level in duels."),
                                   .unit = phrase("xp"),
                                   .bounds = Cost::bounds}),
        field<&Reward::favour, Owner>(
            {.key = "favour",
             .label = phrase("Favour"),
             .help =
                 phrase("With the host of the place where it is given. Favour helps at that place's spots."),
             .bounds = {0_dec, Decimal::whole(limits::skill)}}),
        field<&Reward::gear, Owner>({.key = "gear",
                                     .label = phrase("Gear"),
                                     .help = phrase("The pieces that it gives."),
                                     .refers_to = "gear"}),
        field<&Reward::baits, Owner>({.key = "baits",
                                      .label = phrase("Baits"),
                                      .help = phrase("How many of each bait it gives."),
                                      .bounds = {1_dec, 1000_dec},
                                      .keys_refer_to = "baits"})};
}

constexpr auto reward_fields = with_reward_fields<Reward>();

constexpr auto start_fields = with_reward_fields<Start>(
    field<&Start::place>(
        {.key = "place",
         .label = phrase("Place"),
         .help = phrase("Where a new game begins. Without one, it is the first place by id."),
         .refers_to = "places"}),
    field<&Start::size_cap>(
        {.key = "size_cap",
         .label = phrase("Pull up to"),
         .help =
             phrase("The largest size that a dice cast hooks until the player pulls harder, such as small."),
         .rules_version = 2}));

} // namespace

const Table& Reward::table() {
    return table_for<Reward>(reward_fields);
}

const Table& Start::table() {
    return table_for<Start>(start_fields);
}

} // namespace creel
