#include "runtime/session/screens/career/gear_facts.h"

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
    list.heading(list.tr("Bait: %1 of %2 (slot|slots)", list.status.baits_held(), list.status.bait_slots()));
    for (const auto& [id, bites] : list.career().inventory.baits) {
        const auto record = list.content().find(Bait::kind(), id);
        if (!record) {
            continue;
        }
        const auto& bait = record->as<Bait>();
        MenuRow row{.title = bait.name,
                    .note = list.tr("Bites: %1", bites),
                    .detail = bait.description,
                    .image = list.picture_of(*record)};
        if (bait.type == BaitType::special) {
            row.title.insert(0, "★ ");
            list.add(std::move(row));
            continue;
        }
        row.facts = bait_facts(list, bait);
        row.discard = [context = list.context, name = bait.name, input = CareerInput{Type::discard, id}] {
            const auto& tr = context.tr;
            context.interludes.ask(tr("Throw away all of your %1?", name),
                                   tr("That frees its place in your box."),
                                   {"throw_away", tr("Throw away"),
                                    [&play = context.game.career_play(), input] { play.apply(input); }},
                                   tr("Keep it"));
        };
        add_hook_row(list, std::move(row), id);
    }
    add_hook_row(list,
                 {.title = list.tr("Bare hook"),
                  .detail = list.tr("It draws no fish in particular, and never runs out.")},
                 {});
}

} // namespace

std::vector<Fact> bait_facts(const RowList& list, const Bait& bait) {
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
    auto facts = effect_facts(list, bait.effects);
    facts.insert(facts.begin(), {joined({list.tr(type_label(content, bait.type)),
                                         fans.empty() ? "" : list.tr("Draws %1", joined(fans, ", "))},
                                        " · ")});
    return facts;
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
                             ? list.tr("Charms: %1 of %2 (slot|slots)", list.status.carried(gear.slot).size(),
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
                  .detail = gear.mastery > 0 && !list.status.has_mastered(*piece)
                                ? list.tr("Perfect catches master it, which unlocks the next.")
                                : "",
                  .facts = is_carried ? effect_facts(list, gear.effects) : gear_facts(list, *piece),
                  .image = list.picture_of(*piece),
                  .verb = is_carried ? list.tr("Put away") : list.tr("Carry"),
                  .is_marked = is_carried},
                 {is_carried ? Type::unequip : Type::equip, piece->id()});
    }
}

} // namespace creel
