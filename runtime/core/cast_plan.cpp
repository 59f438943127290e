#include "runtime/core/cast_plan.h"

#include "content/model/kinds/boss.h"
#include "runtime/core/ticks.h"

namespace creel {
namespace {

bool is_special(const Snapshot& content, const std::string& bait) {
    return Tackle::of(content, {.bait = bait}).has_special_bait();
}

CastPlan plan_without_fights(const Snapshot& content, const RecordPtr& spot, const Angler& angler) {
    const auto& fields = spot->as<Spot>();
    auto rules = spot_rules(content, fields);
    return {.spot = spot,
            .angler = angler,
            .column = Column::of(content, fields, angler),
            .hooking = fields.hooking,
            .landing = fields.landing,
            .wait_s = rules.bait.wait_s,
            .pace = {.turn_based = angler.turn_based, .pause_ticks = ticks_in(rules.tile.pause_ms)},
            .dice = DiceCast::of(std::move(rules.dice), Tackle::of(content, angler, &fields), angler),
            .duel_rules = std::move(rules.duel)};
}

} // namespace

CastPlan CastPlan::until_the_bite(const Snapshot& content, const RecordPtr& spot, const Angler& angler) {
    if (const auto boss = boss_on_bait(content, *spot, angler.bait)) {
        return for_boss(content, boss, angler);
    }
    auto casting = angler;
    if (is_special(content, casting.bait)) {
        casting.bait.clear();
    }
    return plan_without_fights(content, spot, casting);
}

CastPlan CastPlan::of(const Snapshot& content, const RecordPtr& spot, const Angler& angler) {
    auto plan = until_the_bite(content, spot, angler);
    const auto tackle = Tackle::of(content, plan.angler, &spot->as<Spot>());
    if (plan.landing == Landing::duel) {
        for (const auto& candidate : plan.candidates()) {
            plan.duels.push_back(DuelSetup::of(content, candidate.fish->duel, tackle, plan.duel_rules));
        }
    } else if (plan.landing == Landing::tile && !plan.boss) {
        const auto& fields = spot->as<Spot>();
        const auto rules = spot_rules(content, fields).tile;
        const auto map = fields.map.value_or(TileMap{});
        std::vector<const FishTile*> fought;
        for (const auto& candidate : plan.candidates()) {
            fought.push_back(&candidate.fish->tile);
        }
        plan.board = std::make_shared<Board>(Board::of(content, map, fought));
        for (const auto* fish : fought) {
            plan.fights.push_back(FightSetup::of(plan.board, map.switches, *fish, {}, tackle, rules));
        }
    }
    return plan;
}

CastPlan CastPlan::for_boss(const Snapshot& content, const RecordPtr& boss, const Angler& angler) {
    const auto fish = content.find(Fish::kind(), boss->as<Boss>().fish);
    auto plan = plan_without_fights(content, content.find(Spot::kind(), boss->as<Boss>().spot), angler);
    plan.angler.bait = boss->as<Boss>().bait;
    plan.column.candidates = {{fish, &fish->as<Fish>()}};
    plan.boss = boss;
    plan.hooking = Hooking::bait;
    plan.landing = Landing::tile;
    plan.fights = {FightSetup::with_boss(content, boss, angler)};
    plan.board = plan.fights.front().board;
    return plan;
}

Outcomes<std::size_t> CastPlan::bite_outcomes() const {
    Outcomes<std::size_t> outcomes;
    for (std::size_t index = 0; index < candidates().size(); ++index) {
        if (const auto weight = boss ? 1 : candidates()[index].weight(); weight > 0) {
            outcomes.push_back({index, weight});
        }
    }
    return outcomes;
}

RecordPtr boss_on_bait(const Snapshot& content, const Record& spot, const std::string& bait) {
    for (const auto& boss :
         is_special(content, bait) ? bosses_at(content, spot.id()) : std::vector<RecordPtr>()) {
        if (boss->as<Boss>().bait == bait && content.find(Fish::kind(), boss->as<Boss>().fish)) {
            return boss;
        }
    }
    return nullptr;
}

std::optional<Message> bait_refusal(const Snapshot& content, const Record& spot, const std::string& bait) {
    if (!is_special(content, bait) || boss_on_bait(content, spot, bait)) {
        return std::nullopt;
    }
    return Message(phrase("%1 is special bait, and no boss takes it at %2."),
                   {content.find(Bait::kind(), bait)->name(), spot.name()});
}

} // namespace creel
