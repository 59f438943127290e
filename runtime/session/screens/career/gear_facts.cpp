#include "runtime/session/screens/career/gear_facts.h"

#include "content/model/name_of.h"
#include "runtime/core/tackle.h"

#include <algorithm>

namespace creel {
namespace {

/// Says what an angler gains and loses who has one set of effects in place of another.
class Comparison {
public:
    Comparison(const RowList& list, const Effects& had, const Effects& has)
        : list_(list), tr_(list.tr), had_(had), has_(has) {}

    std::vector<Fact> facts() {
        const auto& tr = tr_;
        add_yanks();
        for (const auto& [member, words] : std::initializer_list<std::pair<Scaled Effects::*, std::string>>{
                 {&Effects::drain, tr("Tires a fish")},
                 {&Effects::snag_resist, tr("Shrugs off snags")},
                 {&Effects::line, tr("Line strength")},
                 {&Effects::steering, tr("Steering in a dive")},
                 {&Effects::max_catch, tr("Fish on a diving hook")},
                 {&Effects::dex, tr("Aim of a dice cast")},
                 {&Effects::luck, tr("Luck")},
                 {&Effects::catch_bonus, tr("Size of what bites")},
                 {&Effects::type_bonus, tr("Quality of a trophy")},
                 {&Effects::night_type_bonus, tr("Quality of a trophy at night")},
                 {&Effects::search_bonus, tr("Finding bait")},
                 {&Effects::ac, tr("Armour in a duel")},
                 {&Effects::attack, tr("Chance to hit in a duel")},
                 {&Effects::damage, tr("Damage in a duel")},
                 {&Effects::first_hit_damage, tr("Damage of the first hit")},
                 {&Effects::allies, tr("Allies in a duel")},
                 {&Effects::bait_slots, tr("Room for bait")},
                 {&Effects::charm_slots, tr("Room for charms")}}) {
            add_scaled(words, had_.*member, has_.*member);
        }
        add_number(tr("Blocks that can stand at once"), has_.blocks - had_.blocks);
        add_number(tr("Places for a block"), has_.block_points - had_.block_points);
        add_gain(tr("Two tries at each catch roll"), had_.advantage, has_.advantage);
        add_gain(tr("What bites is one size larger"), had_.size_up, has_.size_up);
        for (const auto& condition : list_.content().records(Condition::kind())) {
            const auto has_it = [&condition](const std::vector<std::string>& ids) {
                return std::ranges::count(ids, condition->id()) > 0;
            };
            add_gain(tr("A fish starts a duel %1", condition->name()), has_it(had_.opens_with),
                     has_it(has_.opens_with));
            add_gain(tr("Once in a duel: %1", condition->name()), has_it(had_.uses), has_it(has_.uses));
        }
        for (const auto& [fish, times] : has_.attracts) {
            add_gain(tr("Draws %1", name_of(list_.content(), Fish::kind(), fish)),
                     had_.attracts.contains(fish), true);
        }
        for (const auto& [fish, times] : had_.attracts) {
            add_gain(tr("Draws %1", name_of(list_.content(), Fish::kind(), fish)), true,
                     has_.attracts.contains(fish));
        }
        return std::move(facts_);
    }

private:
    void add_gain(const std::string& words, bool was_had, bool is_had) {
        const auto& tr = tr_;
        if (was_had != is_had) {
            facts_.push_back({is_had ? words : tr("No longer: %1", words), is_had ? 1 : -1});
        }
    }

    void add_number(const std::string& words, int change) {
        if (change != 0) {
            facts_.push_back({words + ' ' + signed_text(change), change});
        }
    }

    /// As it is for this angler now.
    void add_scaled(const std::string& words, const Scaled& before, const Scaled& after) {
        const auto& tr = tr_;
        const auto level = list_.status.level();
        const auto change = after.at(level, 0) - before.at(level, 0);
        if (after.per_level > before.per_level || after.per_luck > before.per_luck) {
            const auto figure = words + ' ' + signed_text(change);
            facts_.push_back({after.per_level > before.per_level
                                  ? tr("%1, and more as your level rises", figure)
                                  : tr("%1, and more with luck", figure),
                              change < 0 ? -1 : 1});
        } else {
            add_number(words, change);
        }
    }

    void add_yanks() {
        const auto& tr = tr_;
        for (const auto kind : all_yanks) {
            add_gain(tr("Yank: %1", tr(choice_of(kind).label)), std::ranges::count(had_.yanks, kind) > 0,
                     std::ranges::count(has_.yanks, kind) > 0);
        }
        add_gain(tr("A yank ends the beat at once"), had_.yank_style == YankStyle::hasten,
                 has_.yank_style == YankStyle::hasten);
        add_gain(tr("A yank moves the fish at once"), had_.yank_style == YankStyle::instant,
                 has_.yank_style == YankStyle::instant);
    }

    const RowList& list_;
    const Translation& tr_;
    const Effects& had_;
    const Effects& has_;
    std::vector<Fact> facts_;
};

/// The rod that a spot of its sort would pick, or else the piece in its slot. Null for a charm.
RecordPtr counterpart_of(const RowList& list, const Gear& gear) {
    for (const auto landing : {Landing::tile, Landing::duel}) {
        if (gear.is_rod_for(landing)) {
            return list.play.rod_for(landing);
        }
    }
    const auto carried = list.status.carried(gear.slot);
    return carried.empty() || gear.slot == GearSlot::charm ? nullptr : carried.front();
}

} // namespace

std::vector<Fact> effect_facts(const RowList& list, const Effects& effects) {
    return Comparison(list, {}, effects).facts();
}

std::vector<Fact> gear_facts(const RowList& list, const Record& piece) {
    const auto& tr = list.tr;
    const auto& gear = piece.as<Gear>();
    const auto other = counterpart_of(list, gear);
    const bool compares = other && other->id() != piece.id();
    auto facts = compares ? Comparison(list, other->as<Gear>().effects, gear.effects).facts()
                          : effect_facts(list, gear.effects);
    if (compares) {
        facts.insert(facts.begin(), {facts.empty() ? tr("It does the same as your %1.", other->name())
                                                   : tr("Compared with your %1:", other->name())});
    } else if (gear.is_rod_for(Landing::duel) && !gear.is_rod_for(Landing::tile)) {
        facts.insert(facts.begin(), {tr("For duels. At other water you take your other rod.")});
    }
    return facts;
}

} // namespace creel
