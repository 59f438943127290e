#include "runtime/analysis/reach/needs.h"

#include "content/model/kinds/bait.h"
#include "content/model/kinds/bait_table.h"
#include "content/model/kinds/project.h"
#include "content/model/kinds/rival.h"
#include "runtime/analysis/checks/never_bites.h"
#include "runtime/analysis/reach/catches.h"
#include "runtime/core/career/status.h"
#include "runtime/core/dice/d20.h"

#include <unordered_set>
#include <utility>

namespace creel {
namespace {

using Payment = Need::Payment;

/// Says of each rule of the career what it takes, and what it gives.
class NeedBuilder {
public:
    explicit NeedBuilder(const Snapshot& content)
        : content_(content), rules_(project_rules(content)), road_map_(content), graph_(content),
          outpost_(graph_.any_of(phrase("no place buys fish"))),
          trainer_(graph_.any_of(phrase("no place trains skill"))) {}

    Needs survey() && {
        graph_.give(graph_.all_of({}), content_.project()->as<Project>().start, false);
        for (const auto& place : content_.records(Place::kind())) {
            add_way_to(place);
            add_offers_of(place);
        }
        Catches catches(content_, graph_, outpost_);
        for (const auto& quest : content_.records(Quest::kind())) {
            add_quest(quest, catches);
        }
        for (const auto& cycle : gear_cycles(content_)) {
            orphans_.insert(cycle.front().get());
        }
        for (const auto& gear : content_.records(Gear::kind())) {
            add_gear(gear, catches);
        }
        for (const auto& bait : content_.records(Bait::kind())) {
            add_bait(bait);
        }
        for (const auto& zone : content_.records(BaitTable::kind())) {
            add_zone(zone);
        }
        for (const auto& rival : content_.records(Rival::kind())) {
            add_rival(rival);
        }
        add_ladders();
        return graph_.take();
    }

private:
    void add_way_to(const RecordPtr& record) {
        const auto need = graph_.of(record);
        if (const auto hider = road_map_.hider_of(record->id())) {
            graph_.link(need, graph_.any_of({phrase("%1 hides it, on the same cell"), {hider->name()}}));
        } else if (record != start_place(content_)) {
            const auto roads = graph_.any_of(phrase("no road leads there"));
            graph_[roads].is_on_the_map = true;
            for (const auto& neighbour : road_map_.neighbours(record->id())) {
                graph_.link(roads, graph_.of(neighbour));
            }
            graph_.link(need, roads);
            graph_.require(need, record->as<Place>().requirements);
        }
    }

    void add_offers_of(const RecordPtr& record) {
        const auto& place = record->as<Place>();
        const auto need = graph_.of(record);
        for (const auto& [kind, ids] :
             {std::pair(&Spot::kind(), &place.spots), std::pair(&BaitTable::kind(), &place.bait_tables),
              std::pair(&Quest::kind(), &place.quests), std::pair(&Rival::kind(), &place.rivals),
              std::pair(&Gear::kind(), &place.sells.gear), std::pair(&Bait::kind(), &place.sells.baits)}) {
            for (const auto& id : *ids) {
                graph_.link(graph_.offer(*kind, id), need);
            }
        }
        graph_.give(need, place.gives, false);
        if (place.is_outpost()) {
            graph_.link(outpost_, need);
        }
        if (place.trains) {
            graph_.link(trainer_, need);
        }
    }

    /// The record's own need, which takes a place that offers it.
    NeedId offered(const RecordPtr& record, const Requirements& requirements) {
        const auto need = graph_.of(record);
        graph_.link(need, graph_.offer(record->kind(), record->id()));
        graph_.require(need, requirements);
        return need;
    }

    void add_quest(const RecordPtr& record, Catches& catches) {
        const auto& quest = record->as<Quest>();
        const auto need = offered(record, quest.requirements);
        graph_.link(need, quest.goal.rival.empty() ? catches.for_quest(quest)
                                                   : graph_.of(Rival::kind(), quest.goal.rival));
        graph_.give(need, quest.reward, quest.repeatable);
    }

    /// None if it is not for sale.
    std::optional<NeedId> purchase(const RecordPtr& record, const Cost& cost, Payment payment) {
        const auto sold = graph_.offer(record->kind(), record->id());
        if (graph_[sold].inputs.empty()) {
            return std::nullopt;
        }
        const auto owning = graph_.of(record);
        const auto buying = graph_.all_of({sold});
        graph_.charge(buying, cost, payment);
        graph_[buying].buys = owning;
        graph_.link(owning, buying);
        return buying;
    }

    void add_gear(const RecordPtr& record, Catches& catches) {
        const auto& gear = record->as<Gear>();
        const auto usable = graph_.usable(record->id());
        graph_.require(usable, gear.requirements);
        graph_.needs().usable_gear.emplace_back(record, usable);
        const auto buying = purchase(record, gear.cost, Payment::once);
        if (!buying) {
            return;
        }
        graph_.require(*buying, gear.requirements);
        const auto parent =
            orphans_.contains(record.get()) ? nullptr : content_.find(Gear::kind(), gear.parent);
        if (parent && parent->as<Gear>().mastery > 0) {
            const auto mastery =
                graph_.all_of({graph_.usable(gear.parent), catches.for_mastery(parent->as<Gear>())});
            graph_[mastery].label = Message(phrase("mastery of %1"), {parent->name()});
            graph_.link(*buying, mastery);
        } else if (parent) {
            graph_.link(*buying, graph_.of(parent));
        }
    }

    /// Special bait that is sold is an error of its own, so it counts here.
    void add_bait(const RecordPtr& record) {
        if (const auto buying = purchase(record, record->as<Bait>().cost, Payment::again_and_again)) {
            graph_.link(graph_.endless_bait(record->id()), *buying);
        }
    }

    void add_zone(const RecordPtr& record) {
        const auto& zone = record->as<BaitTable>();
        const auto need = offered(record, zone.requirements);
        if (zone.dc > d20_sides && zone.dc > d20_sides + best_search_bonus()) {
            graph_.link(need,
                        graph_.any_of({phrase("no search can meet the difficulty of %1"), {zone.name}}));
        }
        for (const auto& [bait, weight] : zone.entries) {
            if (weight > 0_dec) {
                graph_.give(need, {.baits = {{bait, 1}}}, true);
            }
        }
    }

    int best_search_bonus() const {
        const auto luck = best_bonus(content_, rules_, &Effects::luck, 0);
        return luck + best_bonus(content_, rules_, &Effects::search_bonus, luck);
    }

    void add_rival(const RecordPtr& record) {
        const auto& rival = record->as<Rival>();
        const auto need = offered(record, rival.requirements);
        graph_.charge(need, {.money = rival.stake}, Payment::shown);
        graph_.give(need, rival.winnings(true), true);
        if (rival.rewards_once) {
            graph_.give(need, rival.reward, false);
        }
    }

    void add_ladders() {
        auto bosses = bosses_by_tier(content_);
        const auto top = top_tier(content_);
        for (int tier = 2; tier <= top; ++tier) {
            const auto rising = graph_.all_of({});
            graph_.require(rising, {.tier = tier - 1});
            for (const auto& boss : bosses[tier - 1]) {
                graph_.link(rising, graph_.of(boss));
            }
            graph_.link(graph_.tier(tier), rising);
        }
        for (int level = 1; const auto& row : rules_.duel.levels) {
            const auto earning = graph_.add({.payment = Payment::shown, .price = {0, 0, 0, row.xp}});
            graph_.link(graph_.level(level++), earning);
        }
        const auto per_tier = rules_.career.skill_per_tier;
        for (int skill = 1; skill <= top * per_tier; ++skill) {
            const auto training = graph_.all_of({trainer_});
            graph_.require(training, {.tier = (skill + per_tier - 1) / per_tier, .skill = skill - 1});
            graph_.charge(training, {.quest_points = rules_.career.skill_cost}, Payment::once);
            const auto having = graph_.skill(skill);
            graph_[training].buys = having;
            graph_.link(having, training);
        }
    }

    const Snapshot& content_;
    Rules rules_;
    RoadMap road_map_;
    NeedGraph graph_;
    NeedId outpost_;
    NeedId trainer_;
    /// One piece of each circle of parents, which is an error of its own.
    std::unordered_set<const Record*> orphans_;
};

} // namespace

void Needs::grant(NeedId id) {
    for (const auto input : std::exchange(all[id].inputs, {})) {
        std::erase(all[input].users, id);
    }
}

Needs Needs::of(const Snapshot& content) {
    return NeedBuilder(content).survey();
}

} // namespace creel
