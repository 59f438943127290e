#include "content/model/kinds/boss.h"
#include "content/model/kinds/gear.h"
#include "runtime/analysis/spot_checks.h"
#include "runtime/core/column.h"
#include "runtime/core/lake/dice_cast.h"

#include <algorithm>

namespace creel {
namespace {

/// The largest size that anyone could roll: with all the gear at once, on any bait, at any level.
std::size_t largest_size(const Snapshot& content, const Rules& rules) {
    Angler angler;
    std::ranges::transform(content.records(Gear::kind()), std::back_inserter(angler.gear), &Record::id);
    auto tackle = Tackle::of(content, angler);
    for (const auto& bait : content.records(Bait::kind())) {
        tackle.pieces.push_back({bait, &bait->as<Bait>().effects});
        tackle.effects.size_up = tackle.effects.size_up || bait->as<Bait>().effects.size_up;
    }
    const auto best = [&](Scaled Effects::* effect, int luck) {
        std::int64_t gear = 0;
        int bait = 0;
        for (const auto& [record, effects] : tackle.pieces) {
            const auto top = static_cast<int>(rules.duel.levels.size());
            const auto most = std::max({0, (effects->*effect).at(1, 0), (effects->*effect).at(top, 0),
                                        (effects->*effect).at(1, luck), (effects->*effect).at(top, luck)});
            gear += &record->kind() == &Gear::kind() ? most : 0;
            bait = &record->kind() == &Bait::kind() ? std::max(bait, most) : bait;
        }
        return static_cast<int>(std::min<std::int64_t>(20'000, gear + bait));
    };
    const auto dice = DiceCast::of(rules.dice, tackle, {});
    const auto modifier = std::ranges::max(dice.rules.checks, {}, &CheckRow::modifier).modifier;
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

std::optional<Message> why_never(const Snapshot& content, const Record& spot, const Column& column,
                                 const RankLimits& limits, const Record& record) {
    const auto& fish = record.as<Fish>();
    if (boss_fish(content).contains(record.id())) {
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
    if (fish.depth_ft.min.thousandths > column.bottom) {
        return Message(
            phrase("%1 never bites: it lives from %2 ft down, and the water is %3 ft deep. Raise its band."),
            {record.name(), fish.depth_ft.min, Decimal{column.bottom}});
    }
    if (fish.depth_ft.min.thousandths > column.deepest_touch(fish)) {
        return Message(
            phrase(
                "%1 never bites: it lives from %2 ft down, and the hook turns back by %3 ft. Raise its band, or lengthen the descent."),
            {record.name(), fish.depth_ft.min, Decimal{column.deepest_reach()}});
    }
    return std::nullopt;
}

} // namespace

void check_never_bites(const Snapshot& content, const RecordPtr& spot, Report& report) {
    const auto& listed = spot->as<Spot>().fish;
    const auto column = Column::of(content, spot->as<Spot>(), {});
    RankLimits limits{spot->as<Spot>().hooking};
    if (limits.hooking == Hooking::dice) {
        const auto rules = spot_rules(content, spot->as<Spot>());
        limits = {Hooking::dice, rules.dice.sizes, largest_size(content, rules)};
    }
    for (std::size_t index = 0; index < listed.size(); ++index) {
        if (auto reason =
                why_never(content, *spot, column, limits, *content.find(Fish::kind(), listed[index]))) {
            const Path place{"fish", index};
            report.add(spot, {.code = "never-bites",
                              .severity = Severity::warning,
                              .field = place,
                              .message = std::move(*reason),
                              .remedy = Remedy{.label = phrase("Remove from the spot"), .clear = place}});
        }
    }
}

} // namespace creel
