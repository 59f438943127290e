#include "content/model/kinds/reward.h"

#include "content/model/declare.h"

namespace creel {
namespace {

constexpr std::array reward_fields{
    field<&Reward::money>({.key = "money",
                           .label = phrase("Money"),
                           .help = phrase("The money that it pays."),
                           .bounds = {0_dec, 1'000'000_dec}}),
    field<&Reward::xp>({.key = "xp",
                        .label = phrase("Experience"),
                        .help = phrase("It raises the angler's level in duels."),
                        .unit = phrase("xp"),
                        .bounds = {0_dec, 1'000'000_dec}}),
    field<&Reward::gear>({.key = "gear",
                          .label = phrase("Gear"),
                          .help = phrase("The pieces that it gives."),
                          .refers_to = "gear"}),
    field<&Reward::baits>({.key = "baits",
                           .label = phrase("Baits"),
                           .help = phrase("How many of each bait it gives."),
                           .bounds = {1_dec, 1000_dec},
                           .keys_refer_to = "baits"})};

} // namespace

const Table& Reward::table() {
    return table_for<Reward>(reward_fields);
}

} // namespace creel
