#include "runtime/core/inventory.h"
#include "runtime/session/screens/career/gear_facts.h"

namespace creel {
namespace {

std::string price_words(const RowList& list, const Cost& cost) {
    return cost == Cost{} ? list.tr("Free") : list.tr(cost_words(list.content(), cost));
}

} // namespace

/// Each row keeps its place when it is used, so that nothing moves under a pointer.
void add_shop_rows(RowList& list) {
    const auto& tr = list.tr;
    const auto& stock = list.status.place().sells;
    const auto& catches = list.career().inventory.catches;
    list.title = tr("Shop");
    list.add({.id = "sell",
              .title = tr("Your catch"),
              .note = catches.empty()
                          ? tr("Nothing to sell")
                          : tr("%1 (fish|fish) worth %2", catches.size(), tr.grouped(worth_of(catches))),
              .image = list.context.pictures.of(Emblem::coins),
              .verb = tr("Sell"),
              .act = catches.empty() ? nullptr : Element::Action([&play = list.play] {
                  play.apply({CareerInput::Type::sell});
              })});
    list.heading(tr("Gear"));
    for (const auto& record : list.records(Gear::kind(), stock.gear)) {
        const auto& gear = record->as<Gear>();
        const bool is_owned = list.status.owns(record->id());
        MenuRow row{.id = "buy:" + record->id(),
                    .title = gear.name,
                    .note = is_owned ? tr("Owned") : price_words(list, gear.cost),
                    .detail = gear.description,
                    .facts = is_owned ? effect_facts(list, gear.effects) : gear_facts(list, *record),
                    .image = list.picture_of(*record),
                    .verb = is_owned ? "" : tr("Buy"),
                    .is_marked = is_owned};
        is_owned ? list.add(std::move(row))
                 : list.add(std::move(row), {CareerInput::Type::buy_gear, record->id()});
    }
    list.heading(tr("Bait"));
    for (const auto& record : list.records(Bait::kind(), stock.baits)) {
        const auto& bait = record->as<Bait>();
        list.add({.id = "buy:" + record->id(),
                  .title = bait.name,
                  .note = price_words(list, bait.cost),
                  .detail = tr("Good for %1 bites. You have %2.", bait.bites,
                               count_in(list.career().inventory.baits, record->id())),
                  .facts = bait_facts(list, bait),
                  .image = list.picture_of(*record),
                  .verb = tr("Buy")},
                 {CareerInput::Type::buy_bait, record->id()});
    }
}

} // namespace creel
