#include "runtime/core/career/outing.h"

#include "content/model/kinds/boss.h"
#include "runtime/core/fortune.h"

namespace creel {
namespace {

using News = CareerEvent::Type;

/// Giving up undoes nothing: a fight that is decided ends as it would have, and a duel must be fled.
void see_out(Playthrough& run) {
    const auto flee = Input::move(Move{Move::Type::flee}.code());
    const auto is_decided = [&bout = run.cast().bout] { return bout && bout->part == Bout::Part::closing; };
    while ((run.cast().clash || is_decided()) && (run.apply(Input::tick()) || run.apply(flee))) {
    }
}

void practise(Clerk& clerk, const Fish& fish, Landing landing) {
    for (const auto& id : clerk.career().gear) {
        const auto record = clerk.content().find(Gear::kind(), id);
        const auto* gear = record ? &record->as<Gear>() : nullptr;
        if (gear != nullptr && (gear->slot == GearSlot::rod || gear->mastery > 0) &&
            teaches(*gear, fish.tier, landing)) {
            if (const auto mastery = ++clerk.career().mastery[id]; mastery <= gear->mastery) {
                clerk.note({News::practised, id, mastery});
            }
        }
    }
}

void book_catch(Clerk& clerk, const Playthrough& run, const Catch& caught) {
    const auto& plan = run.plan();
    const auto& candidate = plan.candidates()[caught.candidate];
    const auto& id = candidate.record->id();
    auto& tally = clerk.career().journal[id];
    if (++tally.count == 1) {
        clerk.note({News::discovered, id});
    }
    tally.heaviest_lb = std::max(tally.heaviest_lb, caught.weight_lb);

    const auto& sizes = plan.dice.rules.sizes;
    const auto size = plan.hooking == Hooking::dice ? sizes[run.cast().rolls.size].id : std::string();
    for (const auto& row : sizes) {
        if (is_at_least(sizes, size, row.id)) {
            clerk.career().sizes.insert(row.id);
        }
    }
    const Landed landed{id, plan.spot->id(), caught.weight_lb, size, caught.perfect};
    clerk.advance_quests([&](const Goal& goal) { return counts_for(goal, landed, sizes); });
    if (caught.perfect) {
        ++tally.perfect;
        practise(clerk, *candidate.fish, plan.landing);
    }
}

void book_boss(Clerk& clerk, const Record& boss, const Cast& cast) {
    if (cast.landed.empty()) {
        ++clerk.career().boss_losses[boss.id()];
    } else if (clerk.career().bosses.insert(boss.id()).second) {
        clerk.note({News::caught_boss, boss.id()});
        clerk.grant(boss.as<Boss>().reward);
        clerk.raise_tier();
        if (clerk.standing().is_finished()) {
            clerk.note({News::finished});
        }
    }
}

} // namespace

tl::expected<void, Message> book_cast(Clerk& clerk, const CareerInput& input) {
    const auto& content = clerk.content();
    const auto spot = content.find(Spot::kind(), input.id);
    auto angler = clerk.standing().angler();
    angler.chosen_luck = input.chosen_luck;
    Playthrough run(CastPlan::of(content, spot, angler), clerk.standing().next_seed(input.chosen_luck));
    if (auto followed = run.follow(input.recording); !followed) {
        return followed;
    }
    see_out(run);
    const auto& cast = run.cast();
    auto& career = clerk.career();
    ++career.draws;
    career.minutes += spot_rules(content, spot->as<Spot>()).career.cast_minutes;
    for (const auto& caught : cast.landed) {
        book_catch(clerk, run, caught);
    }
    clerk.book(after_cast(content, run.plan(), cast).fortune);
    if (run.plan().boss && !cast.hooked.empty()) {
        book_boss(clerk, *run.plan().boss, cast);
    }
    if (cast.clash && cast.clash->ending == Ending::defeated) {
        const auto bed = content.find(Place::kind(), career.bed);
        const auto waking = bed ? bed : start_place(content);
        clerk.note({News::defeated, waking->id()});
        clerk.arrive(*waking);
    }
    return {};
}

} // namespace creel
