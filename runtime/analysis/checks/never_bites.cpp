#include "runtime/analysis/checks/never_bites.h"

#include "content/model/findings/finding_codes.h"
#include "content/model/fish_at.h"
#include "content/model/kinds/boss.h"
#include "content/model/kinds/gear.h"
#include "content/model/kinds/place.h"
#include "content/model/units.h"
#include "runtime/analysis/checks/spot_checks.h"
#include "runtime/analysis/odds/occasions.h"
#include "runtime/core/calendar.h"
#include "runtime/core/career/status.h"
#include "runtime/core/dice/dice_cast.h"
#include "runtime/core/dive/column.h"

#include <algorithm>

namespace creel {
namespace {

template <class Struct>
bool any_sizes_up(const Snapshot& content) {
    return std::ranges::any_of(content.records(Struct::kind()),
                               [](const RecordPtr& record) { return record->as<Struct>().effects.size_up; });
}

/// The largest size that anyone could roll.
std::size_t largest_size(const Snapshot& content, const Rules& rules) {
    const auto best = [&](Scaled Effects::* effect, int luck) {
        return best_bonus(content, rules, effect, luck);
    };
    const auto modifier = std::ranges::max(rules.dice.checks, {}, &CheckRow::modifier).modifier;
    // Most tables are within an unaided roll, which saves looking at every bait and piece of gear.
    if (const auto unaided =
            DiceCast::of(rules.dice, {}, {}).size_for({.first = d20_sides, .bonus = modifier});
        unaided + 1 == rules.dice.sizes.size()) {
        return unaided;
    }
    const auto dice = DiceCast::of(
        rules.dice, {.effects = {.size_up = any_sizes_up<Gear>(content) || any_sizes_up<Bait>(content)}}, {});
    return dice.size_for(
        {.first = d20_sides, .bonus = modifier + best(&Effects::catch_bonus, best(&Effects::luck, 0))});
}

struct RankLimits {
    Hooking hooking = Hooking::dice;
    std::vector<Size> sizes;
    std::size_t largest = 0;
};

std::optional<Message> why_never_rolled(const RankLimits& limits, const Fish& fish) {
    if (limits.hooking == Hooking::range) {
        return fish.rank <= d20_sides
                   ? std::nullopt
                   : std::optional(Message(
                         phrase(
                             "%1 never bites: its rank is %2, and the dice reach only %3. Lower its rank."),
                         {fish.name, fish.rank, d20_sides}));
    }
    const auto size =
        std::ranges::find_if(limits.sizes, [&fish](const Size& row) { return row.holds(fish.rank); });
    if (size == limits.sizes.end()) {
        return Message(
            phrase("%1 never bites: no size has its rank, %2. Change that, or the table of sizes."),
            {fish.name, fish.rank});
    }
    if (static_cast<std::size_t>(size - limits.sizes.begin()) > limits.largest) {
        return Message(
            phrase(
                "%1 never bites: its size, %2, takes a higher roll than any bait and gear can give. Lower that row of the table."),
            {fish.name, size->title()});
    }
    return std::nullopt;
}

bool has_a_time(const Snapshot& content, const Record& record) {
    const auto& fish = record.as<Fish>();
    return std::ranges::any_of(
        Occasions(content, {content.find(record.key())}).all(), [&fish](const Occasion& occasion) {
            return bites_at(fish.time, occasion.night) && appeal_at(fish.when, occasion.when, 1) > 0;
        });
}

std::optional<Message> why_never(const Snapshot& content, const Record& spot, const Column& column,
                                 const RankLimits& limits, const Record& record, bool is_boss) {
    const auto& fish = record.as<Fish>();
    if (is_boss) {
        const auto is_this_fish = [&record](const RecordPtr& boss) {
            return boss->as<Boss>().fish == record.id();
        };
        if (std::ranges::any_of(bosses_at(content, spot.id()), is_this_fish)) {
            return std::nullopt;
        }
        return Message(
            phrase("%1 never bites here, since it is the boss of another spot. Remove it from this one."),
            {record.name()});
    }
    if (fish.when != BiteTimes() && !has_a_time(content, record)) {
        return Message(
            phrase(
                "%1 never bites: the time of day, the hours, the season and the weather that it needs never come together."),
            {record.name()});
    }
    if (rolls_dice(limits.hooking)) {
        return why_never_rolled(limits, fish);
    }
    if (fish.rarity.thousandths == 0) {
        return Message(
            phrase("%1 never bites, since its rarity is 0. Raise that, or remove it from the spot."),
            {record.name()});
    }
    if (spot.as<Spot>().hooking != Hooking::dive) {
        return std::nullopt;
    }
    const auto unit = ShownUnit::of(content, in_feet);
    if (fish.depth_ft.min.thousandths > column.bottom) {
        return Message(
            phrase("%1 never bites: it lives from %2 %4 down, and the water is %3 %4 deep. Raise its band."),
            {record.name(), unit.shown(fish.depth_ft.min), unit.shown({column.bottom}), unit.name});
    }
    if (fish.depth_ft.min.thousandths > column.deepest_touch(fish)) {
        return Message(
            phrase(
                "%1 never bites: it lives from %2 %4 down, and the hook turns back by %3 %4. Raise its band, or lengthen the descent."),
            {record.name(), unit.shown(fish.depth_ft.min), unit.shown({column.deepest_reach()}), unit.name});
    }
    return std::nullopt;
}

} // namespace

int best_bonus(const Snapshot& content, const Rules& rules, Scaled Effects::* effect, int luck) {
    const auto top = static_cast<int>(rules.duel.levels.size());
    const auto best_of = [&](const Effects& effects, int times = 1) {
        const auto& own = effects.*effect;
        return std::max({0, own.at(1, 0, times), own.at(top, 0, times), own.at(1, luck, times),
                         own.at(top, luck, times)});
    };
    std::int64_t sum = 0;
    for (const auto& bait : content.records(Bait::kind())) {
        sum = std::max<std::int64_t>(sum, best_of(bait->as<Bait>().effects));
    }
    for (const auto& gear : content.records(Gear::kind())) {
        sum += best_of(gear->as<Gear>().effects);
    }
    if (const auto& career = rules.career; !is_sandbox(content)) {
        sum += best_of(career.skill_effects, top_tier(content) * career.skill_per_tier) +
               best_of(career.favour_effects, career.most_favour);
    }
    return static_cast<int>(std::min<std::int64_t>(20'000, sum));
}

std::vector<std::optional<Message>> why_each_never_bites(const Snapshot& content, const Record& spot,
                                                         const std::set<std::string_view>& bosses) {
    const auto& fields = spot.as<Spot>();
    const auto rules = spot_rules(content, fields);
    const Column column{.rules = rules.dive, .bottom = fields.depth_ft.thousandths};
    const RankLimits limits{fields.hooking, rules.dice.sizes,
                            fields.hooking == Hooking::dice ? largest_size(content, rules) : 0};
    std::vector<std::optional<Message>> reasons;
    reasons.reserve(fields.fish.size());
    for (const auto& id : fields.fish) {
        reasons.push_back(
            why_never(content, spot, column, limits, *fish_at(content, fields, id), bosses.contains(id)));
    }
    return reasons;
}

void check_never_bites(const Snapshot& content, const RecordPtr& spot, Report& report) {
    auto reasons = why_each_never_bites(content, *spot, boss_fish(content, spot->as<Spot>()));
    for (std::size_t index = 0; index < reasons.size(); ++index) {
        if (auto& reason = reasons[index]) {
            const Path place{"fish", index};
            report.add(spot, {.code = codes::never_bites,
                              .field = place,
                              .message = std::move(*reason),
                              .remedy = Remedy{.label = phrase("Remove from the spot"), .clear = place}});
        }
    }
}

} // namespace creel
