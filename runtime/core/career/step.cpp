#include "runtime/core/career/step.h"

#include "content/model/kinds/project.h"
#include "runtime/core/career/outing.h"
#include "runtime/core/fortune.h"

#include <algorithm>

namespace creel {
namespace {

using Type = CareerInput::Type;
using News = CareerEvent::Type;

void travel(Clerk& clerk, const std::string& destination) {
    for (const auto& place : clerk.standing().route_to(destination)) {
        clerk.career().minutes += clerk.standing().rules().career.road_minutes;
        clerk.arrive(*place);
    }
}

void sell(Clerk& clerk) {
    auto fortune = clerk.career().fortune;
    fortune.money += worth_of(fortune.catches);
    std::erase_if(fortune.catches, [&clerk](const Trophy& trophy) {
        return clerk.content().find(Fish::kind(), trophy.fish) != nullptr;
    });
    clerk.book(fortune);
}

void buy_gear(Clerk& clerk, const Record& gear) {
    clerk.pay(gear.as<Gear>().cost);
    clerk.grant({.gear = {gear.id()}});
    if (!refusal(clerk.standing(), {Type::equip, gear.id()})) {
        clerk.carry(gear);
    }
}

void bait_a_bare_hook(Clerk& clerk, const std::string& id) {
    const auto bait = clerk.content().find(Bait::kind(), id);
    if (clerk.career().bait.empty() && bait && bait->as<Bait>().type != BaitType::special) {
        clerk.career().bait = id;
    }
}

void buy_bait(Clerk& clerk, const Record& bait) {
    clerk.pay(bait.as<Bait>().cost);
    clerk.grant({.baits = {{bait.id(), 1}}});
    bait_a_bare_hook(clerk, bait.id());
}

void train(Clerk& clerk) {
    clerk.pay({.quest_points = clerk.standing().rules().career.skill_cost});
    clerk.note({.type = News::skill, .amount = ++clerk.career().skill});
}

void hand_in(Clerk& clerk, const Record& quest) {
    clerk.career().quests.erase(quest.id());
    ++clerk.career().quests_done[quest.id()];
    clerk.note({News::handed_in, quest.id()});
    clerk.grant(quest.as<Quest>().reward);
}

/// For something that rolls and takes time.
Random draw(Clerk& clerk, int minutes, const ChosenLuckPtr& luck) {
    Random random(clerk.standing().next_seed(luck), luck);
    ++clerk.career().draws;
    clerk.career().minutes += minutes;
    return random;
}

void search(Clerk& clerk, const Record& zone, const ChosenLuckPtr& luck) {
    const auto angler = clerk.standing().angler();
    auto random = draw(clerk, clerk.standing().rules().career.search_minutes, luck);
    const auto find = Search::of(zone.as<BaitTable>(), Tackle::of(clerk.content(), angler)).roll(random);
    clerk.note({.type = News::searched, .id = zone.id(), .find = find});
    clerk.book(after_search(clerk.content(), angler, find).fortune);
    bait_a_bare_hook(clerk, find.bait);
}

void challenge(Clerk& clerk, const Record& record, const ChosenLuckPtr& luck) {
    const auto& rival = record.as<Rival>();
    const auto& rules = clerk.standing().rules();
    const auto tackle = Tackle::of(clerk.content(), clerk.standing().angler());
    auto random = draw(clerk, rules.career.cast_minutes, luck);
    const auto match = Tournament::of(rules.dice, rival, tackle).roll(random);
    clerk.note({.type = News::matched, .id = record.id(), .match = match});
    if (std::is_lt(match.outcome())) {
        clerk.pay({.money = rival.stake});
    } else if (std::is_gt(match.outcome())) {
        ++clerk.career().rival_wins[record.id()];
        clerk.grant(rival.winnings());
        clerk.advance_quests([&record](const Goal& goal) { return goal.rival == record.id(); });
    }
}

void sleep(Clerk& clerk) {
    constexpr int day = 24 * 60;
    const auto& standing = clerk.standing();
    const auto& rules = standing.rules().career;
    const auto waking = 60 * (standing.is_night() ? rules.dawn_hour : rules.dusk_hour);
    clerk.career().minutes += ((waking - standing.minute_of_day() + day - 1) % day) + 1;
    clerk.career().fortune.wounds = 0;
    clerk.note({News::slept});
}

/// Any allowed input but a cast.
void apply(Clerk& clerk, const CareerInput& input) {
    const auto type = input.type;
    const auto& id = input.id;
    auto& career = clerk.career();
    const auto named = [&](const Kind& kind) -> const Record& { return *clerk.content().find(kind, id); };
    switch (type) {
    case Type::travel:
        travel(clerk, id);
        break;
    case Type::sell:
        sell(clerk);
        break;
    case Type::buy_gear:
        buy_gear(clerk, named(Gear::kind()));
        break;
    case Type::buy_bait:
        buy_bait(clerk, named(Bait::kind()));
        break;
    case Type::equip:
        clerk.carry(named(Gear::kind()));
        break;
    case Type::unequip:
        std::erase(career.gear, id);
        clerk.tidy_tackle();
        break;
    case Type::hook:
        career.bait = id;
        break;
    case Type::discard:
        career.fortune.baits.erase(id);
        career.bait = career.bait == id ? std::string() : career.bait;
        break;
    case Type::train:
        train(clerk);
        break;
    case Type::accept:
        career.quests[id] = 0;
        break;
    case Type::hand_in:
        hand_in(clerk, named(Quest::kind()));
        break;
    case Type::search:
        search(clerk, named(BaitTable::kind()), input.chosen_luck);
        break;
    case Type::challenge:
        challenge(clerk, named(Rival::kind()), input.chosen_luck);
        break;
    case Type::sleep:
        sleep(clerk);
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
    Career career{.seed = seed, .place = place->id()};
    Clerk clerk(content, career, log);
    career.minutes = std::int64_t{60} * clerk.standing().rules().career.start_hour;
    clerk.raise_tier();
    clerk.grant(start);
    clerk.arrive(*place);
    for (const auto& [id, count] : start.baits) {
        bait_a_bare_hook(clerk, id);
    }
    return career;
}

tl::expected<void, Message> step(const Snapshot& content, Career& career, const CareerInput& input,
                                 CareerLog& log) {
    Clerk clerk(content, career, log);
    if (auto reason = refusal(clerk.standing(), input)) {
        return tl::unexpected(std::move(*reason));
    }
    if (input.type != Type::cast) {
        apply(clerk, input);
    } else if (auto booked = book_cast(clerk, input); !booked) {
        return booked;
    }
    career.has_chosen_luck = career.has_chosen_luck || input.chosen_luck != nullptr;
    return {};
}

} // namespace creel
