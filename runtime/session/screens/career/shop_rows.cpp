#include "runtime/session/screens/career/rows.h"
#include "runtime/words/effect_words.h"

namespace creel {
namespace {

std::string price_words(const RowList& list, const Cost& cost) {
    return cost == Cost{} ? list.tr("Free") : list.tr(cost_words(list.content(), cost));
}

} // namespace

void add_shop_rows(RowList& list) {
    const auto& stock = list.status.place().sells;
    list.add({.id = "back",
              .title = list.tr("Leave the shop"),
              .verb = list.tr("Back"),
              .act = [turn_to = list.turn_to] { turn_to(MenuPage::here); }});
    list.heading(list.tr("Gear"));
    for (const auto& record : list.records(Gear::kind(), stock.gear)) {
        const auto& gear = record->as<Gear>();
        MenuRow row{.id = "buy:" + record->id(),
                    .title = gear.name,
                    .note = price_words(list, gear.cost),
                    .detail =
                        joined({gear.description,
                                joined({list.tr(slot_label(list.content(), gear.slot)),
                                        joined(effect_words(list.tr, list.content(), gear.effects), " · ")},
                                       " · ")},
                               "\n"),
                    .verb = list.tr("Buy")};
        if (list.status.owns(record->id())) {
            list.add({.id = row.id, .title = row.title, .note = list.tr("Owned"), .is_marked = true});
        } else {
            list.add(std::move(row), {CareerInput::Type::buy_gear, record->id()});
        }
    }
    list.heading(list.tr("Bait"));
    for (const auto& record : list.records(Bait::kind(), stock.baits)) {
        const auto& bait = record->as<Bait>();
        list.add({.id = "buy:" + record->id(),
                  .title = bait.name,
                  .note = price_words(list, bait.cost),
                  .detail = bait_detail(list, bait) + '\n' +
                            list.tr("Good for %1 bites. You have %2.", bait.bites,
                                    count_in(list.career().inventory.baits, record->id())),
                  .verb = list.tr("Buy")},
                 {CareerInput::Type::buy_bait, record->id()});
    }
}

} // namespace creel
