#include "runtime/core/tile/fight.h"

#include "content/model/kinds/boss.h"
#include "content/model/kinds/spot.h"

#include <algorithm>
#include <limits>
#include <numeric>

namespace creel {
namespace {

FittedTemper fitted_temper(const Temper& temper, const Board& board, const Tackle& tackle) {
    FittedTemper fitted{.beat_ms = temper.beat_ms,
                        .seeks = board.find_ground(temper.seeks),
                        .wander = temper.wander,
                        .pull = temper.pull,
                        .hide_regen = temper.hide_regen,
                        .immune = YankSet(temper.immune),
                        .lacks = tackle.gear.contains(temper.needs) ? std::string() : temper.needs,
                        .speed = temper.speed,
                        .drain = temper.drain};
    for (std::size_t ground = 0; ground < board.grounds.size() && fitted.lacks.empty(); ++ground) {
        fitted.tires_on[ground] =
            temper.tires_on.empty() || std::ranges::count(temper.tires_on, board.grounds[ground].tile) > 0;
    }
    return fitted;
}

/// A value for each SwitchMask: `first`, changed by each switch that is on, in order.
template <class Item, class Change>
std::vector<Item> by_mask(Item first, std::span<const Switch* const> switches, const Change& change) {
    std::vector<Item> items{std::move(first)};
    for (const auto* own : switches) {
        for (std::size_t mask = 0, count = items.size(); mask < count; ++mask) {
            items.push_back(change(*own, items[mask]));
        }
    }
    return items;
}

FittedPhase fitted_phase(const Phase& phase, std::span<const Switch* const> switches, const Board& board,
                         const Tackle& tackle) {
    FittedPhase fitted{.at_stamina = phase.at_stamina, .name = phase.name, .text = phase.text};
    for (const auto& temper :
         by_mask<Temper>(static_cast<const Temper&>(phase), switches,
                         [](const Switch& own, const Temper& before) { return own.temper.over(before); })) {
        fitted.tempers.push_back(fitted_temper(temper, board, tackle));
    }
    return fitted;
}

FittedTrigger fitted_trigger(const std::optional<Trigger>& trigger, const Board& board) {
    return trigger ? FittedTrigger{trigger->event, trigger->count, board.find_ground(trigger->tile)}
                   : FittedTrigger{};
}

std::vector<std::vector<std::uint8_t>> shown_grounds(const Board& board,
                                                     std::span<const Switch* const> switches) {
    std::vector<std::uint8_t> own_grounds(board.grounds.size());
    std::iota(own_grounds.begin(), own_grounds.end(), std::uint8_t{0});
    return by_mask(
        std::move(own_grounds), switches, [&board](const Switch& own, std::vector<std::uint8_t> shown) {
            for (auto& ground : shown) {
                if (const auto swap = own.swaps.find(board.grounds[ground].tile); swap != own.swaps.end()) {
                    ground = static_cast<std::uint8_t>(std::max(0, board.find_ground(swap->second)));
                }
            }
            return shown;
        });
}

} // namespace

YankSet::YankSet(std::span<const Yank> kinds) {
    for (const auto kind : kinds) {
        kinds_.set(static_cast<std::size_t>(kind));
    }
}

FightSetup FightSetup::of(std::shared_ptr<const Board> board, std::span<const Switch> map_switches,
                          const FishTile& fish, std::span<const Phase> phases, const Tackle& tackle,
                          const TileRules& rules) {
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
    const auto& grounds = fight.board->grounds;
    fight.flows =
        std::ranges::any_of(grounds, [](const Ground& ground) { return ground.carries != Step::stay; });
    fight.wears = std::ranges::any_of(
        grounds, [](const Ground& ground) { return ground.wears_into != Ground::nowhere; });

    std::vector<const Switch*> switches;
    for (const auto listed : {map_switches, std::span(fish.switches)}) {
        for (const auto& own : listed.first(std::min(listed.size(), limits::switches))) {
            switches.push_back(&own);
            fight.switches.push_back({own.id, own.shown_name(), own.text, own.starts_on,
                                      fitted_trigger(own.on, *fight.board),
                                      fitted_trigger(own.off, *fight.board)});
        }
    }
    fight.shown = shown_grounds(*fight.board, switches);
    for (const auto& phase : phases) {
        fight.phases.push_back(fitted_phase(phase, switches, *fight.board, tackle));
    }
    std::ranges::stable_sort(fight.phases, {}, &FittedPhase::at_stamina);
    fight.phases.push_back(fitted_phase({static_cast<const Temper&>(fish), std::numeric_limits<int>::max()},
                                        switches, *fight.board, tackle));
    return fight;
}

FightSetup FightSetup::with_boss(const Snapshot& content, const RecordPtr& boss, Angler angler,
                                 std::span<const std::string> more_tiles) {
    const auto& fields = boss->as<Boss>();
    const auto& fish = content.find(Fish::kind(), fields.fish)->as<Fish>().tile;
    const TileMap none;
    const auto* own = own_map(*map_owner(content, boss));
    const auto& map = own != nullptr ? *own : none;
    const auto& spot = content.find(Spot::kind(), fields.spot)->as<Spot>();
    angler.bait = fields.bait;
    return of(std::make_shared<Board>(Board::of(content, map, std::array{&fish}, more_tiles)), map.switches,
              fish, phases_of(fields, fish), Tackle::of(content, angler, &spot),
              spot_rules(content, spot).tile);
}

bool FightSetup::is_like(const FightSetup& other) const {
    if (stamina != other.stamina || drain != other.drain || line != other.line || phases != other.phases) {
        return false;
    }
    auto same = other;
    same.board = board;
    return same == *this && (board == other.board || *board == *other.board);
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
    case Tactic::Type::flow:
        flows = false;
        break;
    case Tactic::Type::wear:
        wears = false;
        break;
    case Tactic::Type::tile:
        forbidden = board->find_ground(tactic.id);
        break;
    case Tactic::Type::switched:
        if (const auto own = std::ranges::find(switches, tactic.id, &FittedSwitch::id);
            own != switches.end()) {
            own->starts_on = false;
            own->on = {};
        }
        break;
    case Tactic::Type::gear:
        break;
    }
}

std::vector<std::string> loadout_without(const Record& boss, const std::optional<Tactic>& tactic) {
    auto gear = boss.as<Boss>().loadout;
    if (tactic && tactic->type == Tactic::Type::gear) {
        std::erase(gear, tactic->id);
    }
    return gear;
}

FightSetup boss_fight(const Snapshot& content, const RecordPtr& boss, const std::optional<Tactic>& without,
                      std::span<const std::string> more_tiles) {
    auto fight = FightSetup::with_boss(content, boss, {.gear = loadout_without(*boss, without)}, more_tiles);
    if (without) {
        fight.take_away(*without);
    }
    return fight;
}

} // namespace creel
