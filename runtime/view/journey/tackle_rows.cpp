#include "runtime/view/effect_words.h"
#include "runtime/view/journey/rows.h"
#include "runtime/view/text.h"

namespace creel {
namespace {

using Type = CareerInput::Type;

struct TackleWords {
    Q_DECLARE_TR_FUNCTIONS(TackleRows)
};

void add_hook_row(RowList& list, SheetRow row, const std::string& bait) {
    row.id = "hook:" + to_qt(bait);
    row.is_marked = list.career().bait == bait;
    row.verb = row.is_marked ? QString() : TackleWords::tr("Hook");
    row.is_marked ? list.add(std::move(row)) : list.add(std::move(row), {Type::hook, bait});
}

void add_baits(RowList& list) {
    list.heading(TackleWords::tr("Bait: %1 of %2 slots")
                     .arg(list.standing.baits_held())
                     .arg(list.standing.bait_slots()));
    for (const auto& [id, bites] : list.career().fortune.baits) {
        const auto record = list.content().find(Bait::kind(), id);
        if (!record) {
            continue;
        }
        const auto& bait = record->as<Bait>();
        SheetRow row{.title = to_qt(bait.name),
                     .note = TackleWords::tr("Bites: %1").arg(bites),
                     .detail = to_qt(bait.description)};
        if (bait.type == BaitType::special) {
            row.title.prepend("★ ");
            list.add(std::move(row));
            continue;
        }
        row.detail = bait_detail(list.standing, bait);
        row.discard = [&journey = list.journey, input = CareerInput{Type::discard, id}] {
            journey.apply(input);
        };
        add_hook_row(list, std::move(row), id);
    }
    add_hook_row(list,
                 {.title = TackleWords::tr("Bare hook"),
                  .detail = TackleWords::tr("It draws no fish in particular, and never runs out.")},
                 {});
}

} // namespace

QString bait_detail(const Standing& standing, const Bait& bait) {
    QStringList fans;
    const auto& content = standing.content();
    for (const auto& id : standing.place().spots) {
        const auto spot = content.find(Spot::kind(), id);
        for (const auto& fish : spot ? listed_fish(content, spot->as<Spot>()) : std::vector<RecordPtr>()) {
            if (fish->as<Fish>().likes == bait.taste() && fans.size() < 4) {
                fans << to_qt(fish->name());
            }
        }
    }
    auto facts = effect_words(content, bait.effects);
    facts.prepend(translated(Bait::table().find("type")->choices[static_cast<std::size_t>(bait.type)].label));
    if (!fans.isEmpty()) {
        facts << TackleWords::tr("Draws %1").arg(fans.join(", "));
    }
    return facts.join(" · ");
}

void add_tackle_rows(RowList& list) {
    add_baits(list);
    const auto& owned = list.career().fortune.owned;
    auto pieces = list.records(Gear::kind(), {owned.begin(), owned.end()});
    std::ranges::stable_sort(pieces, {}, [](const RecordPtr& piece) {
        return std::pair(piece->as<Gear>().slot, -piece->as<Gear>().tier);
    });
    for (std::optional<GearSlot> slot; const auto& piece : pieces) {
        const auto& gear = piece->as<Gear>();
        if (std::exchange(slot, gear.slot) != gear.slot) {
            list.heading(gear.slot == GearSlot::charm ? TackleWords::tr("Charms: %1 of %2 slots")
                                                            .arg(list.standing.carried(gear.slot).size())
                                                            .arg(list.standing.charm_slots())
                                                      : translated(slot_label(gear.slot)));
        }
        const bool is_carried = list.standing.carries(piece->id());
        const auto practice = list.standing.has_mastered(*piece)
                                  ? TackleWords::tr("Mastered")
                                  : TackleWords::tr("Mastery %1 of %2")
                                        .arg(count_in(list.career().mastery, piece->id()))
                                        .arg(gear.mastery);
        list.add({.id = "carry:" + to_qt(piece->id()),
                  .title = to_qt(gear.name),
                  .note = gear.mastery > 0 ? practice : QString(),
                  .detail = effect_words(list.content(), gear.effects).join(" · "),
                  .verb = is_carried ? TackleWords::tr("Put away") : TackleWords::tr("Carry"),
                  .is_marked = is_carried},
                 {is_carried ? Type::unequip : Type::equip, piece->id()});
    }
}

} // namespace creel
