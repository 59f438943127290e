#include "runtime/words/career_words.h"

#include "content/model/id.h"
#include "content/model/kinds/bait.h"
#include "content/model/kinds/fish.h"
#include "content/model/kinds/rival.h"
#include "content/model/kinds/spot.h"
#include "content/model/name_of.h"
#include "content/model/units.h"

#include <fmt/core.h>

namespace creel {
namespace {

/// One for each currency that it holds.
template <class Sums>
Texts sum_words(const Translation& tr, const Snapshot& content, const Sums& sums) {
    Texts parts;
    for (const auto currency : all_currencies) {
        Cost held;
        amount_in(held, currency) = static_cast<int>(
            std::min<std::int64_t>(amount_in(sums, currency), std::numeric_limits<int>::max()));
        if (held != Cost{}) {
            parts.push_back(tr(cost_words(content, held)));
        }
    }
    return parts;
}

} // namespace

std::string goal_words(const Translation& tr, const Snapshot& content, const Goal& goal) {
    const auto count = std::to_string(goal.count);
    if (!goal.rival.empty()) {
        return (goal.count == 1
                    ? tr("Beat %1", name_of(content, Rival::kind(), goal.rival))
                    : tr("Beat %1, %2 (time|times)", name_of(content, Rival::kind(), goal.rival), count));
    }
    auto words = goal.fish.empty() ? tr("Catch %1 (fish|fish)", count)
                                   : tr("Catch %1 × %2", count, name_of(content, Fish::kind(), goal.fish));
    Texts parts{goal.spot.empty() ? words : tr("%1 at %2", words, name_of(content, Spot::kind(), goal.spot))};
    if (goal.min_weight_lb > 0_dec) {
        const auto unit = ShownUnit::of(content, in_pounds);
        parts.push_back(tr("%1 %2 or more", tr.number(unit.shown(goal.min_weight_lb)), tr(unit.name)));
    }
    if (!goal.size.empty()) {
        parts.push_back(tr("%1 or larger", name_from_id(goal.size)));
    }
    if (goal.perfect) {
        parts.push_back(tr("perfectly"));
    }
    return joined(parts, ", ");
}

std::string reward_words(const Translation& tr, const Snapshot& content, const Reward& reward) {
    auto parts = sum_words(tr, content, reward.pay());
    if (reward.xp > 0) {
        parts.push_back(tr("%1 xp", tr.grouped(reward.xp)));
    }
    if (reward.favour > 0) {
        parts.push_back(tr("favour"));
    }
    for (const auto& id : reward.gear) {
        parts.push_back(name_of(content, Gear::kind(), id));
    }
    for (const auto& [id, count] : reward.baits) {
        parts.push_back(name_of(content, Bait::kind(), id) +
                        (count > 1 ? tr.fill(" × %1", count) : std::string()));
    }
    return joined(parts, ", ");
}

std::string clock_words(const Translation& tr, const CareerStatus& status) {
    const auto minute = status.minute_of_day();
    return tr("Day %1, %2", status.day(), fmt::format("{:02}:{:02}", minute / 60, minute % 60));
}

std::string purse_words(const Translation& tr, const Snapshot& content, const Inventory& inventory) {
    const auto parts = sum_words(tr, content, inventory);
    if (!parts.empty()) {
        return joined(parts, " · ");
    }
    const auto money = own_name_of(content, Currency::money);
    return money ? Translation::fill("0 %1", *money) : tr("No coins");
}

RecordPtr place_with(const Snapshot& content, std::vector<std::string> Place::* list, const std::string& id) {
    const auto places = content.records(Place::kind());
    const auto found = std::ranges::find_if(
        places, [&](const RecordPtr& place) { return std::ranges::count(place->as<Place>().*list, id) > 0; });
    return found == places.end() ? nullptr : *found;
}

} // namespace creel
