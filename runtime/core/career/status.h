#pragma once

#include "content/model/kinds/gear.h"
#include "content/model/kinds/quest.h"
#include "content/model/kinds/rules.h"
#include "runtime/core/career/career.h"
#include "runtime/core/career/road_map.h"

namespace creel {

/// All that follows from a career under some content. Both must outlive it.
class CareerStatus {
public:
    CareerStatus(const Snapshot& content, const Career& career);

    const Snapshot& content() const { return content_; }
    const Career& career() const { return career_; }
    const Rules& rules() const { return rules_; }

    /// An empty one if the career's is missing.
    const Place& place() const;
    int level() const;
    bool is_night() const;
    When when() const;
    /// From 1.
    std::int64_t day() const;
    int minute_of_day() const;
    int skill_cap() const { return career_.tier * rules_.career.skill_per_tier; }

    /// As the next cast, search or match finds them.
    Angler angler() const;
    std::uint32_t next_seed(const ChosenLuckPtr& luck = nullptr) const;

    bool owns(const std::string& gear) const { return career_.inventory.owned.contains(gear); }
    bool carries(const std::string& gear) const;
    bool has_mastered(const Record& gear) const;
    /// The carried pieces of a slot.
    std::vector<RecordPtr> carried(GearSlot slot) const;
    int charm_slots() const;
    int bait_slots() const;
    /// How many kinds of ordinary bait are in the box.
    int baits_held() const;

    /// The first of them that does not hold, for use after "needs": `tier 2`.
    std::optional<Message> lacks(const Requirements& requirements) const;
    bool is_open(const Record& place) const;
    std::vector<RecordPtr> route_to(const std::string& place) const;
    bool is_complete(const Record& quest) const;
    /// Whether there are bosses, and all have been caught.
    bool is_finished() const;

private:
    const Snapshot& content_;
    const Career& career_;
    Rules rules_;
    Place nowhere_;
};

/// The highest tier of any spot.
int top_tier(const Snapshot& content);

/// The bosses of each tier's spots.
const std::map<int, std::vector<RecordPtr>>& bosses_by_tier(const Snapshot& content);

/// Whether a perfect catch of this fish, in this landing, adds to the piece's mastery.
bool teaches(const Gear& gear, int fish_tier, Landing landing);

/// Whether one size is the other, or comes later in the table.
bool is_at_least(const std::vector<Size>& sizes, const std::string& size, const std::string& least);

/// A catch, as a quest sees it.
struct Landed {
    std::string fish;
    std::string spot;
    Decimal weight_lb;
    /// Empty unless a dice cast hooked it.
    std::string size;
    bool perfect = false;
};

bool counts_for(const Goal& goal, const Landed& landed, const std::vector<Size>& sizes);

} // namespace creel
