#include "runtime/analysis/checks/soft_lock.h"

#include "content/model/findings/finding_codes.h"
#include "content/model/kinds/bait.h"
#include "content/model/kinds/boss.h"
#include "runtime/analysis/reach/reach.h"

#include <algorithm>
#include <limits>

namespace creel {
namespace {

/// Plays as badly as it can: it buys what no goal needs, then bait, and then what is needed last.
class WastefulPlayer {
public:
    explicit WastefulPlayer(const Reach& reach)
        : reach_(reach), needs_(reach.needs()), play_(needs_, Play::Spending::real) {}

    void find(const Snapshot& content, std::vector<SoftLock>& locks) {
        std::bitset<purse_count> reported;
        for (squander(); !play_.on_offer().empty(); squander()) {
            const auto lost = lost_goals();
            if (lost.empty()) {
                return;
            }
            const auto wanted =
                std::ranges::min(play_.on_offer(), {}, [this](NeedId id) { return reach_.urgency_of(id); });
            for (std::size_t purse = 0; purse < all_currencies.size(); ++purse) {
                if (!play_.can_pay(wanted, purse) && !reported[purse] && !spent_on(purse).empty()) {
                    reported.set(purse);
                    const auto& record = ware(wanted).record;
                    locks.push_back({record ? record : content.project(),
                                     finding(content, wanted, purse, lost), lost.front(), record,
                                     bought_with(purse)});
                }
            }
            // As if that were mended, to find a lock in another currency.
            play_.take(wanted);
        }
    }

private:
    const Need& ware(NeedId purchase) const {
        return needs_.all[needs_.all[purchase].buys.value_or(purchase)];
    }

    void squander() {
        while (buy_next()) {
        }
    }

    bool buy_next() {
        auto affordable = play_.on_offer();
        std::erase_if(affordable, [this](NeedId id) { return !play_.can_pay(id); });
        const auto last =
            std::ranges::max_element(affordable, {}, [this](NeedId id) { return reach_.urgency_of(id); });
        if (last == affordable.end() || reach_.urgency_of(*last) != unwanted) {
            for (const auto id : bought_) {
                if (needs_.all[id].payment == Need::Payment::again_and_again &&
                    play_.pay(id, std::numeric_limits<int>::max())) {
                    return true;
                }
            }
        }
        if (last == affordable.end()) {
            return false;
        }
        play_.pay(*last);
        play_.take(*last);
        bought_.push_back(*last);
        return true;
    }

    std::vector<RecordPtr> lost_goals() const {
        auto goals = needs_.goals;
        std::erase_if(goals, [this](NeedId goal) { return play_.has(goal) || !reach_.has(goal); });
        std::ranges::sort(goals, {}, [this](NeedId goal) { return reach_.urgency_of(goal); });
        std::vector<RecordPtr> records;
        std::ranges::transform(goals, std::back_inserter(records),
                               [this](NeedId goal) { return needs_.all[goal].record; });
        return records;
    }

    std::vector<Message::Argument> spent_on(std::size_t purse) const {
        std::vector<Message::Argument> names;
        for (const auto id : bought_) {
            if (needs_.all[id].price.at(purse) > 0) {
                names.emplace_back(ware(id).label.value_or(Message()));
            }
        }
        return names;
    }

    std::vector<RecordPtr> bought_with(std::size_t purse) const {
        std::vector<RecordPtr> wares;
        for (const auto id : bought_) {
            if (needs_.all[id].price.at(purse) > 0) {
                wares.push_back(ware(id).record);
            }
        }
        return wares;
    }

    Flaw finding(const Snapshot& content, NeedId wanted, std::size_t purse,
                 const std::vector<RecordPtr>& lost) const {
        Flaw flaw{
            .code = codes::soft_lock,
            .field = {"cost"},
            .message = {
                phrase(
                    "A player who spends their %1 on %2 can never afford %3, and so %4 is lost. Give more %1 by then, or a way to earn them again."),
                {currency_name(content, all_currencies.at(purse)), listed(spent_on(purse)),
                 ware(wanted).label.value_or(Message()), lost.front()->name()}}};
        if (const auto& record = ware(wanted).record; !record || record->table().find("cost") == nullptr) {
            flaw.field = record ? Path{"stake"} : Path{"rules", "career", "skill_cost"};
        }
        std::ranges::transform(lost, std::back_inserter(flaw.stranded), &Record::key);
        return flaw;
    }

    const Reach& reach_;
    const Needs& needs_;
    Play play_;
    std::vector<NeedId> bought_;
};

/// Catches only bosses whose bait never runs out. When no such boss is left, the next one is a gamble.
void find_gambles(const Snapshot& content, const Reach& reach, std::vector<SoftLock>& locks) {
    const auto& needs = reach.needs();
    std::vector<NeedId> bosses;
    std::ranges::transform(needs.boss_baits, std::back_inserter(bosses), &Needs::BossBait::boss);
    Play careful(needs, Play::Spending::refunded, bosses);
    for (;;) {
        const auto is_due = [&careful](const Needs::BossBait& fight) { return careful.is_due(fight.boss); };
        auto next = std::ranges::find_if(needs.boss_baits, [&](const Needs::BossBait& fight) {
            return is_due(fight) && careful.has(fight.supply);
        });
        next = next != needs.boss_baits.end() ? next : std::ranges::find_if(needs.boss_baits, is_due);
        if (next == needs.boss_baits.end()) {
            return;
        }
        if (const auto& boss = needs.all[next->boss].record;
            !careful.has(next->supply) && reach.has(next->boss)) {
            locks.push_back(bait_lock(content, boss));
        }
        careful.take(next->boss);
    }
}

} // namespace

SoftLock bait_lock(const Snapshot& content, const RecordPtr& boss) {
    return {
        .record = boss,
        .flaw =
            {.code = codes::soft_lock,
             .field = {"bait"},
             .message =
                 {phrase(
                      "%1 cannot be earned again, so a player who loses it to %2 can never try again. Put it in a bait table, or in the reward of a repeatable quest."),
                  {content.find(Bait::kind(), boss->as<Boss>().bait)->name(), boss->name()}}},
        .lost = boss};
}

std::vector<SoftLock> find_soft_locks(const Snapshot& content, const Reach& reach) {
    std::vector<SoftLock> locks;
    WastefulPlayer(reach).find(content, locks);
    find_gambles(content, reach, locks);
    return locks;
}

} // namespace creel
