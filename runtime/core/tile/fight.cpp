#include "runtime/core/tile/fight.h"

#include "content/model/kinds/boss.h"
#include "content/model/kinds/spot.h"

#include <algorithm>
#include <limits>

namespace creel {
namespace {

FittedTemper fitted_temper(const Temper& temper, int at_stamina, const Board& board, const Tackle& tackle) {
    FittedTemper fitted{.at_stamina = at_stamina,
                        .beat_ms = temper.beat_ms,
                        .seeks = board.find_ground(temper.seeks),
                        .wander = temper.wander,
                        .pull = temper.pull,
                        .hide_regen = temper.hide_regen,
                        .immune = YankSet(temper.immune),
                        .lacks = tackle.gear.contains(temper.needs) ? std::string() : temper.needs};
    for (std::size_t ground = 0; ground < board.grounds.size() && fitted.lacks.empty(); ++ground) {
        fitted.tires_on[ground] =
            temper.tires_on.empty() || std::ranges::count(temper.tires_on, board.grounds[ground].tile) > 0;
    }
    return fitted;
}

} // namespace

YankSet::YankSet(std::span<const Yank> kinds) {
    for (const auto kind : kinds) {
        kinds_.set(static_cast<std::size_t>(kind));
    }
}

FightSetup FightSetup::of(std::shared_ptr<const Board> board, const FishTile& fish,
                          std::span<const Phase> phases, const Tackle& tackle, const TileRules& rules) {
    const auto& effects = tackle.effects;
    const auto total = [&tackle](Scaled Effects::* effect) { return std::max(0, tackle.total(effect)); };
    FightSetup fight{.board = std::move(board),
                     .stamina = fish.stamina,
                     .drain = total(&Effects::drain),
                     .snag_resist = total(&Effects::snag_resist),
                     .line = rules.line + total(&Effects::line),
                     .cooldown = rules.yank_cooldown,
                     .max_beats = rules.max_beats,
                     .yanks = YankSet(effects.yanks),
                     .yank_style = effects.yank_style,
                     .blocks = effects.blocks,
                     .points = fight.board->block_points};
    fight.points.resize(std::min(fight.points.size(),
                                 static_cast<std::size_t>(effects.blocks > 0 ? effects.block_points : 0)));
    for (const auto& phase : phases) {
        fight.tempers.push_back(fitted_temper(phase, phase.at_stamina, *fight.board, tackle));
    }
    std::ranges::stable_sort(fight.tempers, {}, &FittedTemper::at_stamina);
    fight.tempers.push_back(fitted_temper(fish, std::numeric_limits<int>::max(), *fight.board, tackle));
    return fight;
}

FightSetup FightSetup::with_boss(const Snapshot& content, const RecordPtr& boss, Angler angler) {
    const auto& fields = boss->as<Boss>();
    const auto& fish = content.find(Fish::kind(), fields.fish)->as<Fish>().tile;
    const auto* map = own_map(*map_owner(content, boss));
    const auto& spot = content.find(Spot::kind(), fields.spot)->as<Spot>();
    angler.bait = fields.bait;
    return of(std::make_shared<Board>(Board::of(content, map != nullptr ? *map : TileMap{})), fish,
              phases_of(fields, fish), Tackle::of(content, angler, &spot), spot_rules(content, spot).tile);
}

std::size_t FightSetup::temper_index(int current_stamina) const {
    return static_cast<std::size_t>(
        std::ranges::lower_bound(tempers, current_stamina, {}, &FittedTemper::at_stamina) - tempers.begin());
}

void FightSetup::take_away(const Tactic& tactic) {
    switch (tactic.type) {
    case Tactic::Type::yank:
        yanks = {};
        break;
    case Tactic::Type::yank_kind:
        yanks.remove(tactic.kind);
        break;
    case Tactic::Type::block:
        blocks = 0;
        points.clear();
        break;
    case Tactic::Type::second_block:
        blocks = std::min(blocks, 1);
        break;
    case Tactic::Type::gear:
        break;
    }
}

std::vector<std::string> loadout_without(const Record& boss, const std::optional<Tactic>& tactic) {
    auto gear = boss.as<Boss>().loadout;
    if (tactic && tactic->type == Tactic::Type::gear) {
        std::erase(gear, tactic->gear);
    }
    return gear;
}

FightSetup boss_fight(const Snapshot& content, const RecordPtr& boss, const std::optional<Tactic>& without) {
    auto fight = FightSetup::with_boss(content, boss, {.gear = loadout_without(*boss, without)});
    if (without) {
        fight.take_away(*without);
    }
    return fight;
}

} // namespace creel
