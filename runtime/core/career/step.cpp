#include "runtime/core/career/step.h"

#include "content/model/kinds/project.h"
#include "runtime/core/career/career_cast.h"
#include "runtime/core/inventory.h"

#include <algorithm>

namespace creel {
namespace {

using Type = CareerInput::Type;
void travel(CareerLedger& ledger, const std::string& destination) {
    for (const auto& place : ledger.status().route_to(destination)) {
        ledger.career().minutes += ledger.status().rules().career.road_minutes;
        ledger.arrive(*place);
    }
}

void sell(CareerLedger& ledger) {
    auto inventory = ledger.career().inventory;
    inventory.money += worth_of(inventory.catches);
    std::erase_if(inventory.catches, [&ledger](const Trophy& trophy) {
        return ledger.content().find(Fish::kind(), trophy.fish) != nullptr;
    });
    ledger.book(inventory);
}

void buy_gear(CareerLedger& ledger, const Record& gear) {
    ledger.pay(gear.as<Gear>().cost);
    ledger.grant({.gear = {gear.id()}});
    if (!refusal(ledger.status(), {Type::equip, gear.id()})) {
        ledger.carry(gear);
    }
}

void bait_a_bare_hook(CareerLedger& ledger, const std::string& id) {
    const auto bait = ledger.content().find(Bait::kind(), id);
    if (ledger.career().bait.empty() && bait && bait->as<Bait>().type != BaitType::special) {
        ledger.career().bait = id;
    }
}

void buy_bait(CareerLedger& ledger, const Record& bait) {
    ledger.pay(bait.as<Bait>().cost);
    ledger.grant({.baits = {{bait.id(), 1}}});
    bait_a_bare_hook(ledger, bait.id());
}

void train(CareerLedger& ledger) {
    ledger.pay({.quest_points = ledger.status().rules().career.skill_cost});
    ledger.note({.type = CareerEvent::Type::skill, .amount = ++ledger.career().skill});
}

void hand_in(CareerLedger& ledger, const Record& quest) {
    ledger.career().quests.erase(quest.id());
    ++ledger.career().quests_done[quest.id()];
    ledger.note({CareerEvent::Type::handed_in, quest.id()});
    ledger.grant(quest.as<Quest>().reward);
}

/// For something that rolls and takes time.
Random draw(CareerLedger& ledger, int minutes, const ChosenLuckPtr& luck) {
    Random random(ledger.status().next_seed(luck), luck);
    ++ledger.career().draws;
    ledger.career().minutes += minutes;
    return random;
}

void search(CareerLedger& ledger, const Record& zone, const ChosenLuckPtr& luck) {
    const auto angler = ledger.status().angler();
    auto random = draw(ledger, ledger.status().rules().career.search_minutes, luck);
    const auto find = Search::of(zone.as<BaitTable>(), Tackle::of(ledger.content(), angler)).roll(random);
    ledger.note({.type = CareerEvent::Type::searched, .id = zone.id(), .find = find});
    ledger.book(after_search(ledger.content(), angler, find).inventory);
    bait_a_bare_hook(ledger, find.bait);
}

void challenge(CareerLedger& ledger, const Record& record, const ChosenLuckPtr& luck) {
    const auto& rival = record.as<Rival>();
    const auto& rules = ledger.status().rules();
    const auto tackle = Tackle::of(ledger.content(), ledger.status().angler());
    auto random = draw(ledger, rules.career.cast_minutes, luck);
    const auto match = Tournament::of(rules.dice, rival, tackle).roll(random);
    ledger.note({.type = CareerEvent::Type::matched, .id = record.id(), .match = match});
    if (std::is_lt(match.outcome())) {
        ledger.pay({.money = rival.stake});
    } else if (std::is_gt(match.outcome())) {
        ledger.grant(rival.winnings(++ledger.career().rival_wins[record.id()] > 1));
        ledger.advance_quests([&record](const Goal& goal) { return goal.rival == record.id(); });
    }
}

void sleep(CareerLedger& ledger) {
    constexpr int day = 24 * 60;
    const auto& status = ledger.status();
    const auto& rules = status.rules().career;
    const auto waking = 60 * (status.is_night() ? rules.dawn_hour : rules.dusk_hour);
    ledger.career().minutes += ((waking - status.minute_of_day() + day - 1) % day) + 1;
    ledger.career().inventory.wounds = 0;
    ledger.note({CareerEvent::Type::slept});
}

/// Any allowed input but a cast.
void apply(CareerLedger& ledger, const CareerInput& input) {
    const auto type = input.type;
    const auto& id = input.id;
    auto& career = ledger.career();
    const auto named = [&](const Kind& kind) -> const Record& { return *ledger.content().find(kind, id); };
    switch (type) {
    case Type::travel:
        travel(ledger, id);
        break;
    case Type::sell:
        sell(ledger);
        break;
    case Type::buy_gear:
        buy_gear(ledger, named(Gear::kind()));
        break;
    case Type::buy_bait:
        buy_bait(ledger, named(Bait::kind()));
        break;
    case Type::equip:
        ledger.carry(named(Gear::kind()));
        break;
    case Type::unequip:
        std::erase(career.gear, id);
        ledger.tidy_tackle();
        break;
    case Type::hook:
        career.bait = id;
        break;
    case Type::discard:
        career.inventory.baits.erase(id);
        career.bait = career.bait == id ? std::string() : career.bait;
        break;
    case Type::train:
        train(ledger);
        break;
    case Type::accept:
        career.quests[id] = 0;
        break;
    case Type::hand_in:
        hand_in(ledger, named(Quest::kind()));
        break;
    case Type::search:
        search(ledger, named(BaitTable::kind()), input.chosen_luck);
        break;
    case Type::challenge:
        challenge(ledger, named(Rival::kind()), input.chosen_luck);
        break;
    case Type::sleep:
        sleep(ledger);
        break;
    case Type::cap_size:
        career.size_cap = id;
        break;
    case Type::play_in_turns:
    case Type::play_in_real_time:
        career.turn_based = type == Type::play_in_turns;
        break;
    case Type::cast:
        break;
    }
}

} // namespace

Career start_career(const Snapshot& content, std::uint32_t seed, CareerLog& log) {
    const auto place = start_place(content);
    const auto& start = content.project()->as<Project>().start;
    Career career{.seed = seed, .place = place->id(), .size_cap = start.size_cap};
    CareerLedger ledger(content, career, log);
    career.minutes = std::int64_t{60} * ledger.status().rules().career.start_hour;
    ledger.raise_tier();
    ledger.grant(start);
    ledger.arrive(*place);
    for (const auto& [id, count] : start.baits) {
        bait_a_bare_hook(ledger, id);
    }
    return career;
}

tl::expected<void, Message> step(const Snapshot& content, Career& career, const CareerInput& input,
                                 CareerLog& log) {
    CareerLedger ledger(content, career, log);
    if (auto reason = refusal(ledger.status(), input)) {
        return tl::unexpected(std::move(*reason));
    }
    if (input.type != Type::cast) {
        apply(ledger, input);
    } else if (auto booked = book_cast(ledger, input); !booked) {
        return booked;
    }
    career.has_chosen_luck = career.has_chosen_luck || input.chosen_luck != nullptr;
    return {};
}

} // namespace creel
