#include "runtime/core/career/career_cast.h"

#include "content/model/kinds/boss.h"
#include "runtime/core/inventory.h"

namespace creel {
namespace {

/// Giving up undoes nothing: a fight that is decided ends as it would have, and a duel must be fled.
void see_out(Playthrough& run) {
    const auto flee = Input::move(Move{Move::Type::flee}.code());
    const auto is_decided = [&fight_progress = run.cast().fight_progress] {
        return fight_progress && fight_progress->part == FightProgress::Part::closing;
    };
    while ((run.cast().duel_progress || is_decided()) && (run.apply(Input::tick()) || run.apply(flee))) {
    }
}

void practise(CareerLedger& ledger, const Fish& fish, Landing landing) {
    for (const auto& id : ledger.career().gear) {
        const auto record = ledger.content().find(Gear::kind(), id);
        const auto* gear = record ? &record->as<Gear>() : nullptr;
        if (gear != nullptr && (gear->slot == GearSlot::rod || gear->mastery > 0) &&
            teaches(*gear, fish.tier, landing)) {
            if (const auto mastery = ++ledger.career().mastery[id]; mastery <= gear->mastery) {
                ledger.note({CareerEvent::Type::practised, id, mastery});
            }
        }
    }
}

void book_catch(CareerLedger& ledger, const Playthrough& run, const Catch& caught) {
    const auto& plan = run.plan();
    const auto& candidate = plan.candidates()[caught.candidate];
    const auto& id = candidate.record->id();
    auto& journal_entry = ledger.career().journal[id];
    if (++journal_entry.count == 1) {
        ledger.note({CareerEvent::Type::discovered, id});
    }
    journal_entry.heaviest_lb = std::max(journal_entry.heaviest_lb, caught.weight_lb);

    const auto& sizes = plan.dice.rules.sizes;
    const auto size = plan.hooking == Hooking::dice ? sizes[run.cast().rolls.size].id : std::string();
    for (const auto& row : sizes) {
        if (is_at_least(sizes, size, row.id)) {
            ledger.career().sizes.insert(row.id);
        }
    }
    const Landed landed{id, plan.spot->id(), caught.weight_lb, size, caught.perfect};
    ledger.advance_quests([&](const Goal& goal) { return counts_for(goal, landed, sizes); });
    if (caught.perfect) {
        ++journal_entry.perfect;
        practise(ledger, *candidate.fish, plan.landing);
    }
}

void book_boss(CareerLedger& ledger, const Record& boss, const Cast& cast) {
    if (cast.landed.empty()) {
        ++ledger.career().boss_losses[boss.id()];
    } else if (ledger.career().bosses.insert(boss.id()).second) {
        ledger.note({CareerEvent::Type::caught_boss, boss.id()});
        ledger.grant(boss.as<Boss>().reward);
        ledger.raise_tier();
        if (ledger.status().is_finished()) {
            ledger.note({CareerEvent::Type::finished});
        }
    }
}

} // namespace

tl::expected<void, Message> book_cast(CareerLedger& ledger, const CareerInput& input) {
    const auto& content = ledger.content();
    const auto spot = content.find(Spot::kind(), input.id);
    auto angler = ledger.status().angler();
    angler.chosen_luck = input.chosen_luck;
    Playthrough run(CastPlan::of(content, spot, angler), ledger.status().next_seed(input.chosen_luck));
    if (auto followed = run.follow(input.recording); !followed) {
        return followed;
    }
    see_out(run);
    const auto& cast = run.cast();
    auto& career = ledger.career();
    ++career.draws;
    career.minutes += spot_rules(content, spot->as<Spot>()).career.cast_minutes;
    for (const auto& caught : cast.landed) {
        book_catch(ledger, run, caught);
    }
    ledger.book(after_cast(content, run.plan(), cast).inventory);
    if (run.plan().boss && !cast.hooked.empty()) {
        book_boss(ledger, *run.plan().boss, cast);
    }
    if (cast.duel_progress && cast.duel_progress->ending == Ending::defeated) {
        const auto bed = content.find(Place::kind(), career.bed);
        const auto waking = bed ? bed : start_place(content);
        ledger.note({CareerEvent::Type::defeated, waking->id()});
        ledger.arrive(*waking);
    }
    return {};
}

} // namespace creel
