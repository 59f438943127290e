#include "runtime/session/screens/career/rows.h"
#include "runtime/words/effect_words.h"

namespace creel {
namespace {

using Type = CareerInput::Type;

void add_hook_row(RowList& list, MenuRow row, const std::string& bait) {
    row.id = "hook:" + bait;
    row.is_marked = list.career().bait == bait;
    row.verb = row.is_marked ? std::string() : list.tr("Hook");
    row.is_marked ? list.add(std::move(row)) : list.add(std::move(row), {Type::hook, bait});
}

void add_baits(RowList& list) {
    list.heading(list.tr("Bait: %1 of %2 slots", list.status.baits_held(), list.status.bait_slots()));
    for (const auto& [id, bites] : list.career().inventory.baits) {
        const auto record = list.content().find(Bait::kind(), id);
        if (!record) {
            continue;
        }
        const auto& bait = record->as<Bait>();
        MenuRow row{.title = bait.name, .note = list.tr("Bites: %1", bites), .detail = bait.description};
        if (bait.type == BaitType::special) {
            row.title.insert(0, "★ ");
            list.add(std::move(row));
            continue;
        }
        row.detail = bait_detail(list, bait);
        row.discard = [&play = list.play, input = CareerInput{Type::discard, id}] { play.apply(input); };
        add_hook_row(list, std::move(row), id);
    }
    add_hook_row(list,
                 {.title = list.tr("Bare hook"),
                  .detail = list.tr("It draws no fish in particular, and never runs out.")},
                 {});
}

} // namespace

std::string bait_detail(const RowList& list, const Bait& bait) {
    const auto& status = list.status;
    Texts fans;
    const auto& content = status.content();
    for (const auto& id : status.place().spots) {
        const auto spot = content.find(Spot::kind(), id);
        for (const auto& fish : spot ? listed_fish(content, spot->as<Spot>()) : std::vector<RecordPtr>()) {
            if (fish->as<Fish>().has_a_taste_for(bait.taste()) && fans.size() < 4) {
                fans.push_back(fish->name());
            }
        }
    }
    auto facts = effect_words(list.tr, content, bait.effects);
    facts.insert(facts.begin(), list.tr(type_label(content, bait.type)));
    if (!fans.empty()) {
        facts.push_back(list.tr("Draws %1", joined(fans, ", ")));
    }
    return joined(facts, " · ");
}

void add_tackle_rows(RowList& list) {
    add_baits(list);
    const auto& owned = list.career().inventory.owned;
    auto pieces = list.records(Gear::kind(), {owned.begin(), owned.end()});
    std::ranges::stable_sort(pieces, {}, [](const RecordPtr& piece) {
        return std::pair(piece->as<Gear>().slot, -piece->as<Gear>().tier);
    });
    for (std::optional<GearSlot> slot; const auto& piece : pieces) {
        const auto& gear = piece->as<Gear>();
        if (std::exchange(slot, gear.slot) != gear.slot) {
            list.heading(gear.slot == GearSlot::charm
                             ? list.tr("Charms: %1 of %2 slots", list.status.carried(gear.slot).size(),
                                       list.status.charm_slots())
                             : list.tr(slot_label(list.content(), gear.slot)));
        }
        const bool is_carried = list.status.carries(piece->id());
        const auto practice =
            list.status.has_mastered(*piece)
                ? list.tr("Mastered")
                : list.tr("Mastery %1 of %2", count_in(list.career().mastery, piece->id()), gear.mastery);
        list.add({.id = "carry:" + piece->id(),
                  .title = gear.name,
                  .note = gear.mastery > 0 ? practice : std::string(),
                  .detail = joined(effect_words(list.tr, list.content(), gear.effects), " · "),
                  .verb = is_carried ? list.tr("Put away") : list.tr("Carry"),
                  .is_marked = is_carried},
                 {is_carried ? Type::unequip : Type::equip, piece->id()});
    }
}

} // namespace creel
