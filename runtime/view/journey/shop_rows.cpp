#include "runtime/view/effect_words.h"
#include "runtime/view/journey/rows.h"
#include "runtime/view/text.h"

namespace creel {
namespace {

struct ShopWords {
    Q_DECLARE_TR_FUNCTIONS(ShopRows)
};

QString price_words(const Cost& cost) {
    return cost == Cost{} ? ShopWords::tr("Free") : translated(cost_words(cost));
}

} // namespace

void add_shop_rows(RowList& list) {
    const auto& stock = list.standing.place().sells;
    list.add({.id = "back",
              .title = ShopWords::tr("Leave the shop"),
              .verb = ShopWords::tr("Back"),
              .act = [turn_to = list.turn_to] { turn_to(SheetPage::here); }});
    list.heading(ShopWords::tr("Gear"));
    for (const auto& record : list.records(Gear::kind(), stock.gear)) {
        const auto& gear = record->as<Gear>();
        SheetRow row{.id = "buy:" + to_qt(record->id()),
                     .title = to_qt(gear.name),
                     .note = price_words(gear.cost),
                     .detail = to_qt(gear.description) + '\n' +
                               (QStringList{translated(slot_label(gear.slot))} +
                                effect_words(list.content(), gear.effects))
                                   .join(" · "),
                     .verb = ShopWords::tr("Buy")};
        if (list.standing.owns(record->id())) {
            list.add({.id = row.id, .title = row.title, .note = ShopWords::tr("Owned"), .is_marked = true});
        } else {
            list.add(std::move(row), {CareerInput::Type::buy_gear, record->id()});
        }
    }
    list.heading(ShopWords::tr("Bait"));
    for (const auto& record : list.records(Bait::kind(), stock.baits)) {
        const auto& bait = record->as<Bait>();
        list.add({.id = "buy:" + to_qt(record->id()),
                  .title = to_qt(bait.name),
                  .note = price_words(bait.cost),
                  .detail = bait_detail(list.standing, bait) + '\n' +
                            ShopWords::tr("Good for %1 bites. You have %2.")
                                .arg(bait.bites)
                                .arg(count_in(list.career().fortune.baits, record->id())),
                  .verb = ShopWords::tr("Buy")},
                 {CareerInput::Type::buy_bait, record->id()});
    }
}

} // namespace creel
