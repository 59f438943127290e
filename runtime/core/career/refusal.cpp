#include "runtime/core/career/refusal.h"

#include <algorithm>

namespace creel {
namespace {

using Refusal = std::optional<Message>;
using Type = CareerInput::Type;

/// The kind that an input's id names, and the list of the place that must offer it. Either may be null.
struct Subject {
    const Kind* kind = nullptr;
    const std::vector<std::string>* offered = nullptr;
};

Subject subject_of(const Place& place, const CareerInput& input) {
    switch (input.type) {
    case Type::travel:
        return {&Place::kind()};
    case Type::cast:
        return {&Spot::kind(), &place.spots};
    case Type::buy_gear:
        return {&Gear::kind(), &place.sells.gear};
    case Type::buy_bait:
        return {&Bait::kind(), &place.sells.baits};
    case Type::equip:
    case Type::unequip:
        return {&Gear::kind()};
    case Type::hook:
    case Type::discard:
        return {input.type == Type::hook && input.id.empty() ? nullptr : &Bait::kind()};
    case Type::accept:
    case Type::hand_in:
        return {&Quest::kind(), &place.quests};
    case Type::search:
        return {&BaitTable::kind(), &place.bait_tables};
    case Type::challenge:
        return {&Rival::kind(), &place.rivals};
    default:
        return {};
    }
}

Refusal unless(bool allowed, Phrase reason, std::vector<Message::Argument> arguments = {}) {
    return allowed ? std::nullopt : Refusal(Message(reason, std::move(arguments)));
}

Refusal first_of(std::initializer_list<Refusal> refusals) {
    const auto found = std::ranges::find_if(refusals, [](const Refusal& one) { return one.has_value(); });
    return found == refusals.end() ? std::nullopt : *found;
}

class InputChecker {
public:
    explicit InputChecker(const CareerStatus& status) : status_(status), career_(status.career()) {}

    Refusal of(const CareerInput& input) const {
        const auto [kind, offered] = subject_of(status_.place(), input);
        if (kind == nullptr) {
            return of_errand(input.type);
        }
        const auto record = status_.content().find(*kind, input.id);
        if (!record) {
            return Message(phrase("There is no %1."), {RecordKey{kind, input.id}.text()});
        }
        if (offered != nullptr && std::ranges::count(*offered, input.id) == 0) {
            return Message(phrase("%1 is not to be found at %2."), {record->name(), status_.place().name});
        }
        return of_record(input.type, *record);
    }

private:
    Refusal of_errand(Type type) const {
        const auto& place = status_.place();
        switch (type) {
        case Type::sell:
            return first_of({unless(place.is_outpost(), phrase("Nobody buys fish here.")),
                             unless(std::ranges::any_of(career_.inventory.catches,
                                                        [this](const Trophy& trophy) {
                                                            return status_.content().find(
                                                                       Fish::kind(), trophy.fish) != nullptr;
                                                        }),
                                    phrase("You have no fish to sell."))});
        case Type::train:
            return first_of({unless(place.trains, phrase("Nobody trains anglers here.")),
                             unless(career_.skill < status_.skill_cap(),
                                    phrase("There is no more to learn in tier %1."), {career_.tier}),
                             unaffordable({.quest_points = status_.rules().career.skill_cost})});
        case Type::sleep:
            return unless(place.bed, phrase("There is no bed here."));
        default:
            return unless(type <= Type::play_in_real_time, phrase("The input is of no known type."));
        }
    }

    Refusal of_record(Type type, const Record& record) const {
        switch (type) {
        case Type::travel:
            return of_travel(record);
        case Type::cast:
            return bait_refusal(status_.content(), record, career_.bait);
        case Type::buy_gear:
            return of_purchase(record);
        case Type::buy_bait:
            return first_of(
                {unless(record.as<Bait>().type != BaitType::special, phrase("Special bait is never sold.")),
                 career_.inventory.baits.contains(record.id()) ? std::nullopt : box_full(),
                 unaffordable(record.as<Bait>().cost)});
        case Type::equip:
            return of_equipping(record);
        case Type::unequip:
            return unless(status_.carries(record.id()), phrase("You are not carrying the %1."),
                          {record.name()});
        case Type::accept:
            return first_of(
                {unless(!career_.quests.contains(record.id()), phrase("You have accepted it already.")),
                 unless(record.as<Quest>().repeatable || !career_.quests_done.contains(record.id()),
                        phrase("You have done it already.")),
                 unmet(record.as<Quest>().requirements)});
        case Type::hand_in:
            return first_of(
                {unless(career_.quests.contains(record.id()), phrase("You have not accepted it.")),
                 unless(status_.is_complete(record), phrase("%1 of %2 so far."),
                        {count_in(career_.quests, record.id()), record.as<Quest>().goal.count})});
        case Type::search:
            return first_of({unmet(record.as<BaitTable>().requirements),
                             has_room_for(record.as<BaitTable>()) ? std::nullopt : box_full()});
        case Type::challenge:
            return first_of(
                {unmet(record.as<Rival>().requirements), unaffordable({.money = record.as<Rival>().stake})});
        default:
            return unless(career_.inventory.baits.contains(record.id()), phrase("You have no %1."),
                          {record.name()});
        }
    }

    Refusal of_travel(const Record& place) const {
        return first_of({unless(place.id() != career_.place, phrase("You are here.")),
                         status_.is_open(place) ? std::nullopt : unmet(place.as<Place>().requirements),
                         unless(!status_.route_to(place.id()).empty(), phrase("No open road leads there."))});
    }

    Refusal of_purchase(const Record& record) const {
        const auto& gear = record.as<Gear>();
        if (status_.owns(record.id())) {
            return phrase("You own it already.");
        }
        const auto parent = status_.content().find(Gear::kind(), gear.parent);
        return first_of(
            {unmet(gear.requirements), parent ? unearned(*parent) : std::nullopt, unaffordable(gear.cost)});
    }

    Refusal unearned(const Record& parent) const {
        return first_of(
            {unless(status_.owns(parent.id()), phrase("Needs the %1 first."), {parent.name()}),
             unless(status_.has_mastered(parent),
                    phrase("Master the %1 first: %2 of %3 perfect (catch|catches)."),
                    {parent.name(), count_in(career_.mastery, parent.id()), parent.as<Gear>().mastery})});
    }

    Refusal of_equipping(const Record& record) const {
        const auto& gear = record.as<Gear>();
        return first_of({unless(status_.owns(record.id()), phrase("You do not own the %1."), {record.name()}),
                         unless(!status_.carries(record.id()), phrase("You are carrying it already.")),
                         unmet(gear.requirements),
                         unless(gear.slot != GearSlot::charm ||
                                    std::ssize(status_.carried(gear.slot)) < status_.charm_slots(),
                                phrase("Every charm slot is taken. Put one away first."))});
    }

    /// A full box can still take more of what it holds, and special bait.
    bool has_room_for(const BaitTable& zone) const {
        return std::ranges::all_of(zone.entries, [this](const BaitEntry& entry) {
            const auto bait = status_.content().find(Bait::kind(), entry.bait);
            return !bait || bait->as<Bait>().type == BaitType::special ||
                   career_.inventory.baits.contains(entry.bait);
        });
    }

    Refusal box_full() const {
        return unless(status_.baits_held() < status_.bait_slots(),
                      phrase("Every bait slot is taken. Use up a bait, or throw one away."));
    }

    Refusal unmet(const Requirements& requirements) const {
        const auto lack = status_.lacks(requirements);
        return lack ? Refusal(Message(phrase("Needs %1."), {*lack})) : std::nullopt;
    }

    Refusal unaffordable(const Cost& cost) const {
        Cost short_by;
        for (const auto currency : all_currencies) {
            const std::int64_t price = amount_in(cost, currency);
            amount_in(short_by, currency) = static_cast<int>(
                std::clamp<std::int64_t>(price - amount_in(career_.inventory, currency), 0, price));
        }
        return unless(short_by == Cost{}, phrase("You are %1 short."),
                      {cost_words(status_.content(), short_by)});
    }

    const CareerStatus& status_;
    const Career& career_;
};

} // namespace

std::optional<Message> refusal(const CareerStatus& status, const CareerInput& input) {
    return InputChecker(status).of(input);
}

} // namespace creel
