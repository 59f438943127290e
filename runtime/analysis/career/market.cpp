#include "runtime/analysis/career/market.h"

#include "content/model/json/json_writer.h"
#include "content/model/kinds/boss.h"
#include "runtime/core/inventory.h"

#include <algorithm>

namespace creel {
namespace {

class Market {
public:
    Market(const Traveller& traveller, const Play& graph, bool spends_scarce)
        : traveller_(traveller), content_(traveller.content()), status_(traveller.status()), graph_(graph),
          spends_scarce_(spends_scarce) {}

    Available survey() && {
        const auto& rules = status_.rules();
        found_.level = graph_.is_endless(xp_purse) ? static_cast<int>(rules.duel.levels.size()) : 0;
        found_.level = std::max(found_.level, status_.level());
        found_.skill = traveller_.career().skill;
        for (const auto& piece : traveller_.gear_owned()) {
            add_gear(piece->id());
        }
        traveller_.nearest([this](const Record& place) {
            add_offers(place.as<Place>());
            return false;
        });
        return std::move(found_);
    }

private:
    bool can_pay(const Cost& cost) const {
        return std::ranges::all_of(all_currencies, [&](Currency currency) {
            return amount_in(cost, currency) == 0 || graph_.is_endless(static_cast<std::size_t>(currency)) ||
                   (spends_scarce_ &&
                    amount_in(cost, currency) <= amount_in(traveller_.career().inventory, currency));
        });
    }

    /// Other goals are not its to reach. The rest it can try for.
    bool may_meet(const Requirements& requirements) const {
        return !status_.lacks(
            {.tier = requirements.tier, .quests = requirements.quests, .bosses = requirements.bosses});
    }

    bool is_new(const Record& record, std::string_view sort) {
        const auto part = [&record](std::string_view key) {
            return record.written().find(key) != nullptr ? write_json(*record.written().find(key))
                                                         : std::string();
        };
        const bool is_named = !content_.records_naming(Fish::kind(), record.id()).empty();
        return sorts_.insert(part(sort) + part("effects") + (is_named ? record.id() : "")).second;
    }

    void add_gear(const std::string& id) {
        if (const auto piece = content_.find(Gear::kind(), id);
            may_meet(piece->as<Gear>().requirements) && is_new(*piece, "slot")) {
            found_.gear.push_back(piece);
        }
    }

    void add_bait(const std::string& id) {
        if (const auto bait = content_.find(Bait::kind(), id);
            bait->as<Bait>().type != BaitType::special && is_new(*bait, "type")) {
            found_.baits.push_back(id);
        }
    }

    bool can_buy(const std::string& id) const {
        Cost total;
        for (const auto& piece : lineage(content_, content_.find(Gear::kind(), id))) {
            if (status_.owns(piece->id())) {
                break;
            }
            if (!may_meet(piece->as<Gear>().requirements)) {
                return false;
            }
            total += piece->as<Gear>().cost;
        }
        return can_pay(total);
    }

    void add_offers(const Place& place) {
        for (const auto& id : place.sells.gear) {
            if (can_buy(id)) {
                add_gear(id);
            }
        }
        for (const auto& id : place.sells.baits) {
            if (can_pay(content_.find(Bait::kind(), id)->as<Bait>().cost)) {
                add_bait(id);
            }
        }
        for (const auto& id : place.bait_tables) {
            const auto& zone = content_.find(BaitTable::kind(), id)->as<BaitTable>();
            for (const auto& entry :
                 may_meet(zone.requirements) ? std::span(zone.entries) : std::span<const BaitEntry>()) {
                add_bait(entry.bait);
            }
        }
        add_prizes(place);
        const auto cost = status_.rules().career.skill_cost;
        while (place.trains && found_.skill < status_.skill_cap() &&
               can_pay({.quest_points = cost * (found_.skill + 1 - traveller_.career().skill)})) {
            ++found_.skill;
        }
    }

    void add_prizes(const Place& place) {
        for (const auto& id : place.spots) {
            for (const auto& drop : content_.find(Spot::kind(), id)->as<Spot>().drops) {
                add_gear(drop.gear);
            }
        }
        for (const auto& id : place.rivals) {
            for (const auto& gear : content_.find(Rival::kind(), id)->as<Rival>().reward.gear) {
                add_gear(gear);
            }
        }
    }

    const Traveller& traveller_;
    const Snapshot& content_;
    const CareerStatus& status_;
    const Play& graph_;
    bool spends_scarce_;
    Available found_;
    std::set<std::string> sorts_;
};

/// What it would buy at the place, having sold its catch there.
std::optional<CareerInput> purchase_at(const Traveller& traveller, const Place& place,
                                       std::bitset<purse_count> saved) {
    const auto& status = traveller.status();
    const auto& inventory = traveller.career().inventory;
    const auto can_spare = [&](const Cost& cost) {
        return std::ranges::all_of(all_currencies, [&](Currency currency) {
            const auto at_hand = amount_in(inventory, currency) +
                                 (currency == Currency::money ? worth_of(inventory.catches) : 0);
            return amount_in(cost, currency) <= (saved[static_cast<std::size_t>(currency)] ? 0 : at_hand);
        });
    };
    for (const auto& id : place.sells.gear) {
        const auto& gear = traveller.content().find(Gear::kind(), id)->as<Gear>();
        const auto parent = traveller.content().find(Gear::kind(), gear.parent);
        if (!status.owns(id) && can_spare(gear.cost) && !status.lacks(gear.requirements) &&
            (!parent || (status.owns(gear.parent) && status.has_mastered(*parent)))) {
            return CareerInput{CareerInput::Type::buy_gear, id};
        }
    }
    if (place.trains && traveller.career().skill < status.skill_cap() &&
        can_spare({.quest_points = status.rules().career.skill_cost})) {
        return CareerInput{CareerInput::Type::train};
    }
    return std::nullopt;
}

} // namespace

Available available_to(const Traveller& traveller, const Play& graph, bool spends_scarce) {
    return Market(traveller, graph, spends_scarce).survey();
}

void go_shopping(Traveller& traveller, std::bitset<purse_count> saved) {
    constexpr int most_places = 14;
    for (std::optional<CareerInput> purchase;;) {
        const auto shop = traveller.nearest([&, seen = 0](const Record& place) mutable {
            purchase = purchase_at(traveller, place.as<Place>(), saved);
            return purchase || ++seen > most_places;
        });
        if (!purchase || !traveller.go(shop)) {
            return;
        }
        if (!traveller.career().inventory.catches.empty()) {
            std::ignore = traveller.take(CareerInput::Type::sell);
        }
        if (!traveller.take(*purchase)) {
            return;
        }
    }
}

} // namespace creel
