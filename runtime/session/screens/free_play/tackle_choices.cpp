#include "content/model/kinds/gear.h"
#include "content/model/name_of.h"
#include "runtime/session/screens/free_play/choices.h"
#include "runtime/words/effect_words.h"

#include <algorithm>

namespace creel {
namespace {

ChoiceRow bait_row(const Translation& tr, Game& game) {
    const auto& plan = game.run()->plan();
    const auto& content = game.content();
    ChoiceRow row{tr("Bait")};
    const auto offer = [&](const std::string& id, const std::string& name, const std::string& detail) {
        row.options.push_back({name, detail, id == plan.angler.bait, [&game, id] {
                                   game.change_angler([&id](Angler& angler) { angler.bait = id; });
                               }});
    };
    offer({}, tr("Bare hook"), tr("Draws no fish in particular"));
    for (const auto& bait : content.records(Bait::kind())) {
        if (const auto boss = boss_on_bait(content, *plan.spot, bait->id())) {
            offer(bait->id(), bait->name(), tr("★ Hooks %1", boss->name()));
        } else if (!bait_refusal(content, *plan.spot, bait->id())) {
            Texts fans;
            for (const auto& fish : find_candidates(content, plan.spot->as<Spot>(), plan.angler)) {
                if (fish.fish->has_a_taste_for(bait->as<Bait>().taste())) {
                    fans.push_back(fish.fish->name);
                }
            }
            auto facts = effect_words(tr, content, bait->as<Bait>().effects);
            if (!fans.empty() || facts.empty()) {
                facts.insert(facts.begin(),
                             fans.empty() ? tr("No favourite here") : tr("Draws %1", joined(fans, ", ")));
            }
            if (const auto stock = plan.angler.inventory.baits.find(bait->id());
                stock != plan.angler.inventory.baits.end()) {
                facts.push_back(tr("Bites left: %1", stock->second));
            }
            offer(bait->id(), bait->name(), joined(facts, " · "));
        }
    }
    return row;
}

ChoiceRow gear_row(const Translation& tr, Game& game, const std::string& label,
                   std::span<const RecordPtr> pieces) {
    const auto& angler = game.run()->plan().angler;
    auto others = angler.gear;
    std::erase_if(
        others, [pieces](const std::string& id) { return std::ranges::count(pieces, id, &Record::id) > 0; });
    const auto picking = [&](const std::vector<std::string>& gear) {
        return [&game, bait = angler.bait, gear] { game.set_tackle(bait, gear); };
    };
    ChoiceRow row{
        label,
        {{tr("None"), pieces.size() == 1 ? tr("%1 is at hand", pieces.front()->name()) : std::string(), false,
          picking(others)}}};
    for (const auto& piece : pieces) {
        auto gear = others;
        gear.push_back(piece->id());
        row.options.push_back({piece->name(),
                               joined(effect_words(tr, game.content(), piece->as<Gear>().effects), " · "),
                               std::ranges::count(angler.gear, piece->id()) > 0, picking(gear)});
    }
    return row;
}

ChoiceRow pull_row(const Translation& tr, Game& game) {
    const auto& dice = game.run()->plan().dice;
    ChoiceRow row{tr("Pull")};
    for (std::size_t index = 0; const auto& size : dice.rules.sizes) {
        const bool is_top = index + 1 == dice.rules.sizes.size();
        if (size.ranks || is_top) {
            row.options.push_back(
                {is_top ? tr("As hard as you can") : tr("Up to %1", size.title()),
                 is_top ? tr("Anything may answer")
                        : tr("Nothing over rank %1 answers", tr.number(size.ranks.value_or(Range{}).max)),
                 index == dice.cap, [&game, id = is_top ? std::string() : size.id] {
                     game.change_angler([&id](Angler& angler) { angler.size_cap = id; });
                 }});
        }
        ++index;
    }
    return row;
}

ChoiceRow level_row(const Translation& tr, Game& game) {
    const auto& plan = game.run()->plan();
    ChoiceRow row{tr("Level")};
    for (int level = 1; const auto& figures : plan.duel_rules.levels) {
        row.options.push_back(
            {tr("Level %1", level),
             tr("Health %1 · AC %2 · %3", figures.hp, figures.ac, to_string(figures.damage)),
             level == plan.angler.level,
             [&game, level] { game.change_angler([level](Angler& angler) { angler.level = level; }); }});
        ++level;
    }
    return row;
}

ChoiceRow pace_row(const Translation& tr, Game& game) {
    return {tr("Pace"),
            {{tr("Real time"), tr("The fish keeps its own beat"), !game.is_turn_based(),
              [&game] { game.set_turn_based(false); }},
             {tr("Turn by turn"), tr("Each beat waits for you"), game.is_turn_based(),
              [&game] { game.set_turn_based(true); }}}};
}

} // namespace

bool has_tackle_choices(const Game& game) {
    const auto& content = game.content();
    return game.run()->plan().board || game.shows_lake() || !content.records(Bait::kind()).empty() ||
           !content.records(Gear::kind()).empty();
}

std::string tackle_summary(const Translation& tr, const Game& game) {

    const auto& angler = game.run()->plan().angler;
    const auto tackle = Tackle::of(game.content(), angler);
    Texts names{tackle.bait ? tackle.bait->name() : tr("Bare hook")};
    if (const auto effects =
            tackle.bait ? effect_words(tr, game.content(), tackle.bait->as<Bait>().effects) : Texts();
        !effects.empty()) {
        names.front() += " (" + joined(effects, ", ") + ')';
    }
    for (const auto& id : tackle.gear) {
        names.push_back(name_of(game.content(), Gear::kind(), id));
    }
    return joined(names, " · ");
}

std::vector<ChoiceRow> tackle_choices(const Translation& tr, Game& game) {
    // The editor's boss is fought with its own loadout.
    if (!game.subject().boss.empty()) {
        return {pace_row(tr, game)};
    }
    std::vector rows{bait_row(tr, game)};
    const auto& plan = game.run()->plan();
    if (plan.hooking == Hooking::dice) {
        rows.push_back(pull_row(tr, game));
    }
    if ((rolls_dice(plan.hooking) || plan.landing == Landing::duel) && !plan.duel_rules.levels.empty()) {
        rows.push_back(level_row(tr, game));
    }
    std::map<GearSlot, std::vector<RecordPtr>> by_slot;
    for (const auto& record : game.content().records(Gear::kind())) {
        by_slot[record->as<Gear>().slot].push_back(record);
    }
    for (auto& [slot, pieces] : by_slot) {
        std::ranges::stable_sort(pieces, {}, [](const RecordPtr& piece) { return piece->as<Gear>().tier; });
        const auto per_row = slot == GearSlot::charm ? 1 : pieces.size();
        for (std::size_t first = 0; first < pieces.size(); first += per_row) {
            rows.push_back(gear_row(tr, game, tr(slot_label(game.content(), slot)),
                                    std::span(pieces).subspan(first, per_row)));
        }
    }
    if (plan.board) {
        rows.push_back(pace_row(tr, game));
    }
    return rows;
}

} // namespace creel
