#include "runtime/analysis/bosses/swaps.h"

#include "content/model/json/json_writer.h"
#include "content/model/kinds/boss.h"
#include "content/model/kinds/fish.h"
#include "content/model/kinds/gear.h"
#include "runtime/analysis/reach/play.h"

#include <algorithm>
#include <set>

namespace creel {
namespace {

/// Visits each of the barred needs with the play in which it alone is barred. The halves share their work,
/// which one play for each would do again and again.
void with_each_alone_barred(Play play, std::span<const NeedId> barred,
                            const std::function<void(NeedId, const Play&)>& visit) {
    while (barred.size() > 1) {
        const auto first = barred.first(barred.size() / 2);
        barred = barred.subspan(first.size());
        auto other = play;
        other.allow(barred);
        with_each_alone_barred(std::move(other), first, visit);
        play.allow(first);
    }
    for (const auto id : barred) {
        visit(id, play);
    }
}

/// The gear that the fish or a phase `needs` counts by its id, and not by its effects.
std::set<std::string> named_in_the_fight(const Snapshot& content, const Boss& boss) {
    const auto& temper = content.find(Fish::kind(), boss.fish)->as<Fish>().tile;
    std::set named{temper.needs};
    for (const auto& phase : phases_of(boss, temper)) {
        named.insert(phase.needs);
    }
    return named;
}

} // namespace

Swaps::Swaps(const Snapshot& content, const Needs& needs) : content_(content) {
    std::map<std::pair<GearSlot, std::string>, std::size_t> sorts;
    for (const auto& [piece, usable] : needs.usable_gear) {
        auto effects =
            piece->written().find("effects") != nullptr ? *piece->written().find("effects") : Value();
        // What bites has no part in a boss's fight.
        effects.erase("attracts");
        const auto sort =
            sorts.try_emplace({piece->as<Gear>().slot, write_json(effects)}, sorts.size()).first->second;
        alike_.resize(sorts.size());
        alike_[sort].push_back(pieces_.size());
        pieces_.push_back(piece);
    }
    std::vector<NeedId> bosses;
    std::ranges::transform(needs.boss_baits, std::back_inserter(bosses), &Needs::BossBait::boss);
    const Play unbarred(needs, Play::Spending::refunded);
    std::ranges::sort(bosses, {}, [&unbarred](NeedId boss) { return unbarred.order_of(boss); });
    with_each_alone_barred(Play(needs, Play::Spending::refunded, bosses), bosses,
                           [&](NeedId boss, const Play& play) {
                               if (play.is_due(boss)) {
                                   auto& own = usable_[needs.all[boss].record.get()];
                                   for (const auto& [piece, usable] : needs.usable_gear) {
                                       own.push_back(play.has(usable));
                                   }
                               }
                           });
}

std::vector<Swap> Swaps::before(const RecordPtr& boss) const {
    const auto usable = usable_.find(boss.get());
    if (usable == usable_.end()) {
        return {};
    }
    const auto& loadout = boss->as<Boss>().loadout;
    const auto named = named_in_the_fight(content_, boss->as<Boss>());
    std::vector<Swap> swaps;
    const auto add = [&](const std::vector<RecordPtr>& pieces) {
        const auto slot = pieces.front()->as<Gear>().slot;
        const auto earlier = swaps.size();
        for (const auto& id : loadout) {
            if (const auto carried = content_.find(Gear::kind(), id); carried->as<Gear>().slot == slot) {
                swaps.push_back({pieces, carried});
            }
        }
        if (swaps.size() == earlier || slot == GearSlot::charm) {
            swaps.push_back({pieces, nullptr});
        }
    };
    for (const auto& positions : alike_) {
        std::vector<RecordPtr> pieces;
        for (const auto position : positions) {
            const auto& piece = pieces_[position];
            if (usable->second[position] && std::ranges::count(loadout, piece->id()) == 0) {
                named.contains(piece->id()) ? add({piece}) : pieces.push_back(piece);
            }
        }
        if (!pieces.empty()) {
            add(pieces);
        }
    }
    return swaps;
}

} // namespace creel
