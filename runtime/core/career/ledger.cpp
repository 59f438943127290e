#include "runtime/core/career/ledger.h"

#include "runtime/core/career/refusal.h"
#include "runtime/core/inventory.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace creel {

void CareerLedger::book(const Inventory& inventory) {
    const auto level = status_.level();
    const auto before = std::exchange(career_.inventory, inventory);
    Cost gained;
    Cost lost;
    for (const auto currency : all_currencies) {
        const auto change = amount_in(inventory, currency) - amount_in(before, currency);
        amount_in(change > 0 ? gained : lost, currency) =
            static_cast<int>(std::min<std::int64_t>(std::abs(change), std::numeric_limits<int>::max()));
    }
    for (const auto& [type, sums] :
         {std::pair(CareerEvent::Type::earned, gained), std::pair(CareerEvent::Type::spent, lost)}) {
        if (sums != Cost{}) {
            note({.type = type, .sums = sums});
        }
    }
    for (const auto& [id, bites] : inventory.baits) {
        if (const auto more = bites - count_in(before.baits, id); more > 0) {
            note({CareerEvent::Type::got_bait, id, more});
        }
    }
    std::vector<std::string> gained_gear;
    if (inventory.owned != before.owned) {
        std::ranges::set_difference(inventory.owned, before.owned, std::back_inserter(gained_gear));
    }
    for (const auto& id : gained_gear) {
        const auto gear = content().find(Gear::kind(), id);
        if (!gear) {
            continue;
        }
        note({CareerEvent::Type::got_gear, id});
        const auto slot = gear->as<Gear>().slot;
        if ((slot == GearSlot::charm || status_.carried(slot).empty()) &&
            !refusal(status_, {CareerInput::Type::equip, id})) {
            carry(*gear);
        }
    }
    if (status_.level() > level) {
        note({.type = CareerEvent::Type::level, .amount = status_.level()});
    }
    if (!inventory.baits.contains(career_.bait)) {
        career_.bait.clear();
    }
}

void CareerLedger::grant(const Reward& reward) {
    book(after_reward(content(), status_.rules().duel, status_.angler(), reward).inventory);
    const auto favour = count_in(career_.favour, career_.place);
    if (const auto raised = std::min(favour + reward.favour, status_.rules().career.most_favour);
        raised > favour) {
        career_.favour[career_.place] = raised;
        note({CareerEvent::Type::favour, career_.place, raised});
    }
}

void CareerLedger::pay(const Cost& cost) {
    auto inventory = career_.inventory;
    for (const auto currency : all_currencies) {
        amount_in(inventory, currency) -= amount_in(cost, currency);
    }
    book(inventory);
}

void CareerLedger::carry(const Record& gear) {
    // The last in a slot stays.
    career_.gear.push_back(gear.id());
    tidy_tackle();
}

void CareerLedger::tidy_tackle() {
    const auto worn = std::exchange(career_.gear, {});
    std::set<GearSlot> taken;
    for (auto left = worn.size(); left > 0; --left) {
        const auto& id = worn[left - 1];
        const auto record = content().find(Gear::kind(), id);
        const auto fits = [&](const Gear& gear) {
            return gear.slot == GearSlot::charm || taken.insert(gear.slot).second;
        };
        if (status_.owns(id) && !status_.carries(id) && (!record || fits(record->as<Gear>()))) {
            career_.gear.insert(career_.gear.begin(), id);
        }
    }
    for (auto charms = status_.carried(GearSlot::charm); std::ssize(charms) > status_.charm_slots();
         charms.pop_back()) {
        std::erase(career_.gear, charms.back()->id());
    }
}

void CareerLedger::arrive(const Record& place) {
    career_.place = place.id();
    career_.bed = place.as<Place>().bed ? place.id() : career_.bed;
    note({CareerEvent::Type::arrived, place.id()});
    if (career_.visited.insert(place.id()).second) {
        grant(place.as<Place>().gives);
    }
}

void CareerLedger::advance_quests(const std::function<bool(const Goal&)>& fits) {
    for (auto& [id, count] : career_.quests) {
        if (const auto quest = content().find(Quest::kind(), id);
            quest && !status_.is_complete(*quest) && fits(quest->as<Quest>().goal)) {
            note({CareerEvent::Type::progressed, id, ++count});
        }
    }
}

void CareerLedger::raise_tier() {
    const auto& bosses = bosses_by_tier(content());
    const auto is_caught = [this](const RecordPtr& boss) { return career_.bosses.contains(boss->id()); };
    for (const auto top = top_tier(content());
         career_.tier < top &&
         (!bosses.contains(career_.tier) || std::ranges::all_of(bosses.at(career_.tier), is_caught));) {
        note({.type = CareerEvent::Type::tier, .amount = ++career_.tier});
    }
}

} // namespace creel
