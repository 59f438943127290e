#include "content/model/kinds/quest.h"

#include "content/model/schema/declare.h"

namespace creel {
namespace {

constexpr std::array goal_fields{
    field<&Goal::fish>({.key = "fish",
                        .label = phrase("Fish"),
                        .help = phrase("Only this fish counts. Without one, any does."),
                        .refers_to = "fish"}),
    field<&Goal::spot>({.key = "spot",
                        .label = phrase("Spot"),
                        .help = phrase("Only catches here count. Without one, any do."),
                        .refers_to = "spots"}),
    field<&Goal::count>({.key = "count",
                         .label = phrase("Count"),
                         .help = phrase("How many it takes, counted from accepting the quest."),
                         .bounds = {1_dec, 10'000_dec}}),
    field<&Goal::min_weight_lb>({.key = "min_weight_lb",
                                 .label = phrase("Least weight"),
                                 .help = phrase("Lighter fish do not count."),
                                 .unit = phrase("lb"),
                                 .bounds = {0_dec, 1'000'000_dec}}),
    field<&Goal::size>(
        {.key = "size",
         .label = phrase("Least size"),
         .help = phrase("Only a dice cast's fish of this size or a larger one counts, such as large.")}),
    field<&Goal::perfect>(
        {.key = "perfect", .label = phrase("Perfect"), .help = phrase("Only perfect catches count.")}),
    field<&Goal::rival>({.key = "rival",
                         .label = phrase("Rival"),
                         .help = phrase("Wins against this rival count, in place of catches."),
                         .refers_to = "rivals"})};

constexpr auto quest_fields = record_fields<Quest>(
    field<&Quest::offer_text>({.key = "offer_text",
                               .label = phrase("Offer"),
                               .help = phrase("What the host says when asking."),
                               .style = TextStyle::paragraph,
                               .for_players = true}),
    field<&Quest::done_text>({.key = "done_text",
                              .label = phrase("Thanks"),
                              .help = phrase("What the host says when it is handed in."),
                              .style = TextStyle::paragraph,
                              .for_players = true}),
    field<&Quest::repeatable>({.key = "repeatable",
                               .label = phrase("Repeatable"),
                               .help = phrase("It can be accepted again, and pays each time.")}),
    field<&Quest::goal>({.key = "goal",
                         .label = phrase("Goal"),
                         .help = phrase("What must be caught, or who must be beaten.")}),
    field<&Quest::requirements>(requires_spec(phrase("What it takes to be offered the quest."))),
    field<&Quest::reward>(
        {.key = "reward", .label = phrase("Reward"), .help = phrase("What handing it in gives.")}));

constexpr Kind quest_kind{.key = "quests",
                          .one = phrase("Quest"),
                          .many = phrase("Quests"),
                          .icon = "journal-check",
                          .table = &Quest::table,
                          .common = &common_of<Quest>};

} // namespace

const Table& Goal::table() {
    return table_for<Goal>(goal_fields);
}

const Kind& Quest::kind() {
    return quest_kind;
}

const Table& Quest::table() {
    return table_for<Quest>(quest_fields);
}

} // namespace creel
