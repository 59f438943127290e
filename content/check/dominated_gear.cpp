#include "content/check/dominated_gear.h"

#include "content/model/findings/finding_codes.h"
#include "content/model/kinds/gear.h"
#include "content/model/kinds/place.h"
#include "content/model/schema/encode.h"

#include <algorithm>
#include <map>
#include <set>

namespace creel {
namespace {

/// More of a number, a flag that is set and more items of a list are all at least as much.
bool is_at_least(const Value& ours, const Value& theirs) {
    if (const auto* members = theirs.object()) {
        return std::ranges::all_of(*members, [&ours](const Value::Member& member) {
            const auto* own = ours.find(member.key);
            return own != nullptr && is_at_least(*own, member.value);
        });
    }
    if (ours.list() != nullptr && theirs.list() != nullptr) {
        return std::ranges::all_of(*theirs.list(), [&ours](const Value& item) {
            return std::ranges::count(*ours.list(), item) > 0;
        });
    }
    if (ours.decimal() && theirs.decimal()) {
        return ours.decimal() >= theirs.decimal();
    }
    return ours == theirs || theirs == Value(false) || theirs == Value("");
}

template <class Struct>
Value fields_of(Struct copy) {
    return encode(Struct::table(), Slot::of(copy));
}

struct SoldPiece {
    RecordPtr record;
    std::set<std::string> shops;
    Value cost;
    Value effects;
    Value requirements;
};

bool dominates(const Snapshot& content, const SoldPiece& ours, const SoldPiece& theirs) {
    const auto& own = ours.record->as<Gear>();
    const auto& other = theirs.record->as<Gear>();
    if (ours.cost == theirs.cost || !is_at_least(theirs.cost, ours.cost) ||
        !is_at_least(ours.effects, theirs.effects)) {
        return false;
    }
    const auto line = lineage(content, theirs.record);
    const bool is_sold_as_soon = own.tier < other.tier || std::ranges::includes(ours.shops, theirs.shops);
    return own.tier <= other.tier && is_sold_as_soon && is_at_least(theirs.requirements, ours.requirements) &&
           (own.parent.empty() ||
            std::ranges::count(line.begin() + 1, line.end(), own.parent, &Record::id) > 0);
}

} // namespace

void check_dominated_gear(const Snapshot& content, Report& report) {
    // No shop shows more in a slot, and each piece is held against all the others.
    constexpr std::size_t most_compared = 200;
    std::map<std::string, std::set<std::string>> shops;
    for (const auto& place : content.records(Place::kind())) {
        for (const auto& id :
             place->is_draft() ? std::vector<std::string>() : place->as<Place>().sells.gear) {
            shops[id].insert(place->id());
        }
    }
    std::map<GearSlot, std::vector<SoldPiece>> slots;
    for (auto& [id, places] : shops) {
        // Charms are carried side by side, so a lesser one still adds something.
        if (const auto piece = content.find(Gear::kind(), id);
            piece && piece->flaws().empty() && piece->as<Gear>().slot != GearSlot::charm &&
            slots[piece->as<Gear>().slot].size() < most_compared) {
            const auto& gear = piece->as<Gear>();
            slots[gear.slot].push_back({piece, std::move(places), fields_of(gear.cost),
                                        fields_of(gear.effects), fields_of(gear.requirements)});
        }
    }
    for (const auto& [slot, pieces] : slots) {
        for (const auto& piece : pieces) {
            const auto better = std::ranges::find_if(
                pieces, [&](const SoldPiece& other) { return dominates(content, other, piece); });
            if (better != pieces.end()) {
                report.add(
                    piece.record,
                    {.code = codes::dominated_gear,
                     .field = {"cost"},
                     .message = {
                         phrase(
                             "%1 costs less than %2, can be had as soon, and is at least as good in every effect. Make %2 cheaper or better."),
                         {better->record->name(), piece.record->name()}}});
            }
        }
    }
}

} // namespace creel
