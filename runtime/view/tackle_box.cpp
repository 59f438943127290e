#include "runtime/view/tackle_box.h"

#include "content/model/kinds/gear.h"
#include "runtime/view/effect_words.h"
#include "runtime/view/text.h"

#include <algorithm>

namespace creel {

bool TackleBox::has_choices() const {
    const auto& content = game().content();
    return game().run()->plan().board || game().shows_lake() || !content.records(Bait::kind()).empty() ||
           !content.records(Gear::kind()).empty();
}

QString TackleBox::summary() const {
    if (!is_offered()) {
        return {};
    }
    const auto& angler = game().run()->plan().angler;
    const auto tackle = Tackle::of(game().content(), angler);
    QStringList names{tackle.bait ? to_qt(tackle.bait->name()) : tr("Bare hook")};
    if (const auto effects =
            tackle.bait ? effect_words(game().content(), tackle.bait->as<Bait>().effects) : QStringList();
        !effects.isEmpty()) {
        names.front() += " (" + effects.join(", ") + ')';
    }
    for (const auto& id : tackle.gear) {
        names << name_of(game().content(), Gear::kind(), id);
    }
    return names.join(" · ");
}

std::vector<TackleBox::Row> TackleBox::choices() const {
    // The editor's boss is fought with its own loadout.
    if (!game().subject().boss.empty()) {
        return {pace_row()};
    }
    std::vector rows{bait_row()};
    const auto& plan = game().run()->plan();
    if (plan.hooking == Hooking::dice) {
        rows.push_back(pull_row());
    }
    if ((rolls_dice(plan.hooking) || plan.landing == Landing::duel) && !plan.duel_rules.levels.empty()) {
        rows.push_back(level_row());
    }
    std::map<GearSlot, std::vector<RecordPtr>> by_slot;
    for (const auto& record : game().content().records(Gear::kind())) {
        by_slot[record->as<Gear>().slot].push_back(record);
    }
    for (auto& [slot, pieces] : by_slot) {
        std::ranges::stable_sort(pieces, {}, [](const RecordPtr& piece) { return piece->as<Gear>().tier; });
        const auto per_row = slot == GearSlot::charm ? 1 : pieces.size();
        for (std::size_t first = 0; first < pieces.size(); first += per_row) {
            rows.push_back(gear_row(translated(slot_label(slot)), std::span(pieces).subspan(first, per_row)));
        }
    }
    if (plan.board) {
        rows.push_back(pace_row());
    }
    return rows;
}

TackleBox::Row TackleBox::bait_row() const {
    const auto& plan = game().run()->plan();
    const auto& content = game().content();
    Row row{tr("Bait")};
    const auto offer = [&](const std::string& id, const QString& name, const QString& detail) {
        row.options.push_back({name, detail, id == plan.angler.bait, [this, id] {
                                   game().change_angler([&id](Angler& angler) { angler.bait = id; });
                               }});
    };
    offer({}, tr("Bare hook"), tr("Draws no fish in particular"));
    for (const auto& bait : content.records(Bait::kind())) {
        if (const auto boss = boss_on_bait(content, *plan.spot, bait->id())) {
            offer(bait->id(), to_qt(bait->name()), tr("★ Hooks %1").arg(to_qt(boss->name())));
        } else if (!bait_refusal(content, *plan.spot, bait->id())) {
            QStringList fans;
            for (const auto& fish : find_candidates(content, plan.spot->as<Spot>(), plan.angler)) {
                if (fish.fish->likes == bait->as<Bait>().taste()) {
                    fans << to_qt(fish.fish->name);
                }
            }
            auto facts = effect_words(content, bait->as<Bait>().effects);
            if (!fans.isEmpty() || facts.isEmpty()) {
                facts.prepend(fans.isEmpty() ? tr("No favourite here") : tr("Draws %1").arg(fans.join(", ")));
            }
            if (const auto stock = plan.angler.fortune.baits.find(bait->id());
                stock != plan.angler.fortune.baits.end()) {
                facts << tr("Bites left: %1").arg(stock->second);
            }
            offer(bait->id(), to_qt(bait->name()), facts.join(" · "));
        }
    }
    return row;
}

TackleBox::Row TackleBox::gear_row(const QString& label, std::span<const RecordPtr> pieces) const {
    const auto& angler = game().run()->plan().angler;
    auto others = angler.gear;
    std::erase_if(
        others, [pieces](const std::string& id) { return std::ranges::count(pieces, id, &Record::id) > 0; });
    const auto picking = [&](const std::vector<std::string>& gear) {
        return [this, bait = angler.bait, gear] { game().set_tackle(bait, gear); };
    };
    Row row{
        label,
        {{tr("None"), pieces.size() == 1 ? tr("%1 is at hand").arg(to_qt(pieces.front()->name())) : QString(),
          false, picking(others)}}};
    for (const auto& piece : pieces) {
        auto gear = others;
        gear.push_back(piece->id());
        row.options.push_back({to_qt(piece->name()),
                               effect_words(game().content(), piece->as<Gear>().effects).join(" · "),
                               std::ranges::count(angler.gear, piece->id()) > 0, picking(gear)});
    }
    return row;
}

TackleBox::Row TackleBox::pull_row() const {
    const auto& dice = game().run()->plan().dice;
    Row row{tr("Pull")};
    for (std::size_t index = 0; const auto& size : dice.rules.sizes) {
        const bool is_top = index + 1 == dice.rules.sizes.size();
        if (size.ranks || is_top) {
            row.options.push_back(
                {is_top ? tr("As hard as you can") : tr("Up to %1").arg(to_qt(size.title())),
                 is_top ? tr("Anything may answer")
                        : tr("Nothing over rank %1 answers").arg(localised(size.ranks.value_or(Range{}).max)),
                 index == dice.cap, [this, id = is_top ? std::string() : size.id] {
                     game().change_angler([&id](Angler& angler) { angler.size_cap = id; });
                 }});
        }
        ++index;
    }
    return row;
}

TackleBox::Row TackleBox::level_row() const {
    const auto& plan = game().run()->plan();
    Row row{tr("Level")};
    for (int level = 1; const auto& figures : plan.duel_rules.levels) {
        row.options.push_back({tr("Level %1").arg(level),
                               tr("Health %1 · AC %2 · %3")
                                   .arg(QString::number(figures.hp), QString::number(figures.ac),
                                        to_qt(to_string(figures.damage))),
                               level == plan.angler.level, [this, level] {
                                   game().change_angler([level](Angler& angler) { angler.level = level; });
                               }});
        ++level;
    }
    return row;
}

TackleBox::Row TackleBox::pace_row() const {
    return {tr("Pace"),
            {{tr("Real time"), tr("The fish keeps its own beat"), !game().is_turn_based(),
              [this] { game().set_turn_based(false); }},
             {tr("Turn by turn"), tr("Each beat waits for you"), game().is_turn_based(),
              [this] { game().set_turn_based(true); }}}};
}

} // namespace creel
