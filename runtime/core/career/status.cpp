#include "runtime/core/career/status.h"

#include "content/model/id.h"
#include "content/model/kinds/boss.h"
#include "content/model/kinds/project.h"
#include "content/model/kinds/spot.h"
#include "content/model/name_of.h"
#include "runtime/core/calendar.h"
#include "runtime/core/inventory.h"

#include <algorithm>

namespace creel {
namespace {

template <class Held>
std::optional<Message> first_missing(const Snapshot& content, const Kind& kind,
                                     const std::vector<std::string>& ids, const Held& held, Phrase words) {
    for (const auto& id : ids) {
        if (!held.contains(id)) {
            return Message(words, {name_of(content, kind, id)});
        }
    }
    return std::nullopt;
}

struct Tiers {
    explicit Tiers(const Snapshot& content) {
        for (const auto& spot : content.records(Spot::kind())) {
            top = std::max(top, spot->as<Spot>().tier);
        }
        for (const auto& boss : content.records(Boss::kind())) {
            if (const auto spot = content.find(Spot::kind(), boss->as<Boss>().spot)) {
                bosses[spot->as<Spot>().tier].push_back(boss);
            }
        }
    }

    int top = 1;
    std::map<int, std::vector<RecordPtr>> bosses;
};

} // namespace

CareerStatus::CareerStatus(const Snapshot& content, const Career& career)
    : content_(content), career_(career), rules_(project_rules(content)) {}

const Place& CareerStatus::place() const {
    const auto record = content_.find(Place::kind(), career_.place);
    return record ? record->as<Place>() : nowhere_;
}

int CareerStatus::level() const {
    return level_for(rules_.duel, career_.inventory.xp);
}

bool CareerStatus::is_night() const {
    return is_night_at(rules_.career, minute_of_day() / 60);
}

When CareerStatus::when() const {
    return content_.derived<Calendar>().at(career_.seed, career_.minutes);
}

std::int64_t CareerStatus::day() const {
    return (career_.minutes / minutes_a_day) + 1;
}

int CareerStatus::minute_of_day() const {
    return static_cast<int>(career_.minutes % minutes_a_day);
}

Angler CareerStatus::angler() const {
    return {.night = is_night(),
            .bait = career_.bait,
            .gear = career_.gear,
            .turn_based = career_.turn_based,
            .level = level(),
            .size_cap = career_.size_cap,
            .inventory = career_.inventory,
            .skill = career_.skill,
            .favour = count_in(career_.favour, career_.place),
            .forced_fish = career_.forced_fish,
            .when = when()};
}

std::uint32_t CareerStatus::next_seed(const ChosenLuckPtr& luck) const {
    return luck ? luck->seed : Random::stream(career_.seed, static_cast<std::uint32_t>(career_.draws)).next();
}

bool CareerStatus::carries(const std::string& gear) const {
    return std::ranges::count(career_.gear, gear) > 0;
}

bool CareerStatus::has_mastered(const Record& gear) const {
    return count_in(career_.mastery, gear.id()) >= gear.as<Gear>().mastery;
}

std::vector<RecordPtr> CareerStatus::carried(GearSlot slot) const {
    std::vector<RecordPtr> pieces;
    for (const auto& id : career_.gear) {
        if (auto piece = content_.find(Gear::kind(), id); piece && piece->as<Gear>().slot == slot) {
            pieces.push_back(std::move(piece));
        }
    }
    return pieces;
}

int CareerStatus::charm_slots() const {
    return rules_.career.charm_slots +
           std::max(0, Tackle::of(content_, {.gear = career_.gear, .level = level(), .skill = career_.skill})
                           .total(&Effects::charm_slots));
}

int CareerStatus::bait_slots() const {
    return rules_.career.bait_slots +
           std::max(0, Tackle::of(content_, {.gear = career_.gear, .level = level(), .skill = career_.skill})
                           .total(&Effects::bait_slots));
}

int CareerStatus::baits_held() const {
    return static_cast<int>(std::ranges::count_if(career_.inventory.baits, [this](const auto& stock) {
        const auto bait = content_.find(Bait::kind(), stock.first);
        return bait && bait->template as<Bait>().type != BaitType::special;
    }));
}

std::optional<Message> CareerStatus::lacks(const Requirements& requirements) const {
    if (career_.tier < requirements.tier) {
        return Message(phrase("tier %1"), {requirements.tier});
    }
    if (level() < requirements.level) {
        return Message(phrase("level %1"), {requirements.level});
    }
    if (career_.skill < requirements.skill) {
        return Message(phrase("skill %1"), {requirements.skill});
    }
    for (const auto& missing :
         {first_missing(content_, Quest::kind(), requirements.quests, career_.quests_done,
                        phrase("the quest “%1”")),
          first_missing(content_, Boss::kind(), requirements.bosses, career_.bosses, phrase("a catch of %1")),
          first_missing(content_, Gear::kind(), requirements.gear, career_.inventory.owned, phrase("the %1")),
          first_missing(content_, Fish::kind(), requirements.caught, career_.journal,
                        phrase("a catch of %1"))}) {
        if (missing) {
            return missing;
        }
    }
    if (const auto& size = requirements.caught_size; !size.empty() && !career_.sizes.contains(size)) {
        const auto row = std::ranges::find(rules_.dice.sizes, size, &Size::id);
        return Message(phrase("a catch of size %1"),
                       {row != rules_.dice.sizes.end() ? row->title() : name_from_id(size)});
    }
    return std::nullopt;
}

bool CareerStatus::is_open(const Record& place) const {
    return career_.visited.contains(place.id()) || !lacks(place.as<Place>().requirements);
}

std::vector<RecordPtr> CareerStatus::route_to(const std::string& place) const {
    return content_.derived<RoadMap>().route(
        career_.place, place, [this](const Record& on_the_way) { return is_open(on_the_way); });
}

bool CareerStatus::is_complete(const Record& quest) const {
    return count_in(career_.quests, quest.id()) >= quest.as<Quest>().goal.count;
}

bool CareerStatus::is_finished() const {
    const auto bosses = content_.records(Boss::kind());
    return !bosses.empty() && std::ranges::all_of(bosses, [this](const RecordPtr& boss) {
        return career_.bosses.contains(boss->id());
    });
}

int top_tier(const Snapshot& content) {
    return content.derived<Tiers>().top;
}

const std::map<int, std::vector<RecordPtr>>& bosses_by_tier(const Snapshot& content) {
    return content.derived<Tiers>().bosses;
}

bool teaches(const Gear& gear, int fish_tier, Landing landing) {
    return landing != Landing::instant && fish_tier >= gear.tier &&
           std::ranges::count(gear.masters_on, landing) > 0;
}

bool is_at_least(const std::vector<Size>& sizes, const std::string& size, const std::string& least) {
    return std::ranges::find(std::ranges::find(sizes, least, &Size::id), sizes.end(), size, &Size::id) !=
           sizes.end();
}

bool counts_for(const Goal& goal, const Landed& landed, const std::vector<Size>& sizes) {
    return goal.rival.empty() && (goal.fish.empty() || goal.fish == landed.fish) &&
           (goal.spot.empty() || goal.spot == landed.spot) && landed.weight_lb >= goal.min_weight_lb &&
           (goal.size.empty() || is_at_least(sizes, landed.size, goal.size)) &&
           (landed.perfect || !goal.perfect);
}

} // namespace creel
