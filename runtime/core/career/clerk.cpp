#include "runtime/core/career/clerk.h"

#include "runtime/core/career/refusal.h"
#include "runtime/core/fortune.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace creel {

using News = CareerEvent::Type;

void Clerk::book(const Fortune& fortune) {
    const auto level = standing_.level();
    const auto before = std::exchange(career_.fortune, fortune);
    Cost gained;
    Cost lost;
    for (const auto currency : all_currencies) {
        const auto change = amount_in(fortune, currency) - amount_in(before, currency);
        amount_in(change > 0 ? gained : lost, currency) =
            static_cast<int>(std::min<std::int64_t>(std::abs(change), std::numeric_limits<int>::max()));
    }
    for (const auto& [type, sums] : {std::pair(News::earned, gained), std::pair(News::spent, lost)}) {
        if (sums != Cost{}) {
            note({.type = type, .sums = sums});
        }
    }
    for (const auto& [id, bites] : fortune.baits) {
        if (const auto more = bites - count_in(before.baits, id); more > 0) {
            note({News::got_bait, id, more});
        }
    }
    std::vector<std::string> gained_gear;
    if (fortune.owned != before.owned) {
        std::ranges::set_difference(fortune.owned, before.owned, std::back_inserter(gained_gear));
    }
    for (const auto& id : gained_gear) {
        const auto gear = content().find(Gear::kind(), id);
        if (!gear) {
            continue;
        }
        note({News::got_gear, id});
        const auto slot = gear->as<Gear>().slot;
        if ((slot == GearSlot::charm || standing_.carried(slot).empty()) &&
            !refusal(standing_, {CareerInput::Type::equip, id})) {
            carry(*gear);
        }
    }
    if (standing_.level() > level) {
        note({.type = News::level, .amount = standing_.level()});
    }
    if (!fortune.baits.contains(career_.bait)) {
        career_.bait.clear();
    }
}

void Clerk::grant(const Reward& reward) {
    book(after_reward(content(), standing_.rules().duel, standing_.angler(), reward).fortune);
    const auto favour = count_in(career_.favour, career_.place);
    if (const auto raised = std::min(favour + reward.favour, standing_.rules().career.most_favour);
        raised > favour) {
        career_.favour[career_.place] = raised;
        note({News::favour, career_.place, raised});
    }
}

void Clerk::pay(const Cost& cost) {
    auto fortune = career_.fortune;
    for (const auto currency : all_currencies) {
        amount_in(fortune, currency) -= amount_in(cost, currency);
    }
    book(fortune);
}

void Clerk::carry(const Record& gear) {
    // The last in a slot stays.
    career_.gear.push_back(gear.id());
    tidy_tackle();
}

void Clerk::tidy_tackle() {
    const auto worn = std::exchange(career_.gear, {});
    std::set<GearSlot> taken;
    for (auto left = worn.size(); left > 0; --left) {
        const auto& id = worn[left - 1];
        const auto record = content().find(Gear::kind(), id);
        const auto fits = [&](const Gear& gear) {
            return gear.slot == GearSlot::charm || taken.insert(gear.slot).second;
        };
        if (standing_.owns(id) && !standing_.carries(id) && (!record || fits(record->as<Gear>()))) {
            career_.gear.insert(career_.gear.begin(), id);
        }
    }
    for (auto charms = standing_.carried(GearSlot::charm); std::ssize(charms) > standing_.charm_slots();
         charms.pop_back()) {
        std::erase(career_.gear, charms.back()->id());
    }
}

void Clerk::arrive(const Record& place) {
    career_.place = place.id();
    career_.bed = place.as<Place>().bed ? place.id() : career_.bed;
    note({News::arrived, place.id()});
    if (career_.visited.insert(place.id()).second) {
        grant(place.as<Place>().gives);
    }
}

void Clerk::advance_quests(const std::function<bool(const Goal&)>& fits) {
    for (auto& [id, count] : career_.quests) {
        if (const auto quest = content().find(Quest::kind(), id);
            quest && !standing_.is_complete(*quest) && fits(quest->as<Quest>().goal)) {
            note({News::progressed, id, ++count});
        }
    }
}

void Clerk::raise_tier() {
    const auto& bosses = bosses_by_tier(content());
    const auto is_caught = [this](const RecordPtr& boss) { return career_.bosses.contains(boss->id()); };
    for (const auto top = top_tier(content());
         career_.tier < top &&
         (!bosses.contains(career_.tier) || std::ranges::all_of(bosses.at(career_.tier), is_caught));) {
        note({.type = News::tier, .amount = ++career_.tier});
    }
}

} // namespace creel
