#include "runtime/analysis/design/brief.h"

#include "content/model/edit/field_edits.h"
#include "content/model/kinds/fish.h"
#include "content/model/kinds/tile.h"
#include "content/model/shown_tiles.h"
#include "content/model/values/grid.h"
#include "content/model/values/percent.h"
#include "runtime/analysis/bosses/boss_proof.h"
#include "runtime/analysis/solver/fight_facts.h"
#include "runtime/analysis/solver/layers.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace creel {
namespace {

/// What a failed proof costs at least: as much as the most mindless map that is proved.
constexpr double unproved_shortfall = 0.15;
constexpr double too_large_shortfall = 10;

/// The least stamina that any play leaves, as a share of the whole. It leads a search toward a first win.
double least_stamina(const StateGraph& graph) {
    auto least = graph.levels().full();
    for (const auto& arrival : graph.arrivals()) {
        least = std::min(least, graph.after(arrival)[arrival.levels.low]);
    }
    return static_cast<double>(graph.levels().stamina(least)) / graph.fight().stamina;
}

} // namespace

Brief::Brief(const Snapshot& content, const RecordPtr& boss, std::span<const std::string> more_tiles)
    : content_(content), boss_(boss), tactics_(listed_tactics(boss->as<Boss>())),
      most_states_(static_cast<std::size_t>(boss->as<Boss>().max_states)) {
    std::set tiles(more_tiles.begin(), more_tiles.end());
    for (const auto& entry : map().legend) {
        tiles.insert(entry.second);
    }
    const std::vector listed(tiles.begin(), tiles.end());
    fights_.push_back(boss_fight(content, boss, std::nullopt, listed));
    for (const auto& tactic : tactics_) {
        fights_.push_back(boss_fight(content, boss, tactic, listed));
    }
    for (const auto& tile : listed) {
        if (const auto ground = board().find_ground(tile); ground != Ground::nowhere) {
            palette_.push_back(static_cast<std::uint8_t>(ground));
        }
    }
    plain_ = std::ranges::max(palette_, {}, [this](std::uint8_t ground) {
        return std::tuple(board().grounds[ground].passable,
                          ground != fights_.front().phases.back().tempers.front().seeks,
                          std::ranges::count(board().cells, ground));
    });
    find_wanted_tiles();
}

void Brief::find_wanted_tiles() {
    const auto fish = content_.find(Fish::kind(), boss().fish);
    std::vector<const Switch*> switches;
    for (const auto* listed : {&map().switches, &fish->as<Fish>().tile.switches}) {
        std::ranges::transform(*listed, std::back_inserter(switches), [](const Switch& own) { return &own; });
    }
    std::set<std::string> named;
    for (const auto& record : {boss_, fish, map_owner(content_, boss_)}) {
        for (const auto& reference : record->references()) {
            if (reference.kind == &Tile::kind() && reference.field->key != "legend" &&
                (reference.field->key != "swaps" || reference.is_key)) {
                named.insert(reference.id);
            }
        }
    }
    for (const auto& tile : named) {
        std::vector<std::uint8_t> sources;
        std::ranges::copy_if(palette_, std::back_inserter(sources), [&](std::uint8_t ground) {
            return std::ranges::count(shown_tiles(content_, {board().grounds[ground].tile}, switches), tile) >
                   0;
        });
        if (!sources.empty()) {
            wanted_.push_back(std::move(sources));
        }
    }
}

bool Brief::is_playable(const Board& board) {
    const auto is_water = [&board](Cell cell) { return board.contains(cell) && board.ground(cell).passable; };
    return is_water(board.start) && board.contains(board.angler) && board.contains(board.centre) &&
           std::ranges::all_of(board.block_points, is_water);
}

int Brief::tiles_missing(const Board& board) const {
    return static_cast<int>(
        std::ranges::count_if(wanted_, [&board](const std::vector<std::uint8_t>& sources) {
            return std::ranges::find_first_of(board.cells, sources) == board.cells.end();
        }));
}

FightSetup Brief::moved_to(FightSetup fight, std::shared_ptr<const Board> board) {
    std::copy_n(board->block_points.begin(), fight.points.size(), fight.points.begin());
    fight.board = std::move(board);
    return fight;
}

tl::expected<StateGraph, SolverStop> Brief::explore(const FightSetup& fight, const Progress& progress) const {
    const auto own_limit = static_cast<std::size_t>(boss().max_states);
    auto graph = most_states_ < own_limit ? StateGraph::explore(fight, most_states_, progress, 0)
                                          : StateGraph::explore(fight, own_limit, progress);
    // Only counting them tells whether the proof itself would stay within its limit.
    if (graph && graph->slot_count() > own_limit) {
        if (const auto facts = fight_facts(*graph, own_limit, progress); !facts) {
            return tl::unexpected(facts.error());
        }
    }
    return graph;
}

std::optional<Judgement> Brief::judge(const Board& board, const Progress& progress, double ceiling) const {
    const auto shared = std::make_shared<const Board>(board);
    Judgement judgement;
    const auto fall_short = [&judgement](double by) {
        judgement.shortfall = std::max(judgement.shortfall, unproved_shortfall) + by;
    };
    // The whole fight comes last, since it is the largest.
    for (std::size_t asked = 1; asked <= fights_.size() && judgement.shortfall <= ceiling; ++asked) {
        const auto graph = explore(moved_to(fights_[asked % fights_.size()], shared), progress);
        if (!graph && graph.error() != SolverStop::cancelled) {
            return Judgement{.shortfall = too_large_shortfall, .states = most_states_};
        }
        const auto chance = graph ? best_chance(*graph, 0, progress) : std::nullopt;
        if (!chance) {
            return std::nullopt;
        }
        judgement.states += graph->slot_count();
        if (asked < fights_.size()) {
            judgement.without.push_back(*chance);
            if (!is_missed(boss(), *chance)) {
                fall_short(std::sqrt(*chance - boss().max_win_without.value) /
                           static_cast<double>(tactics_.size()));
            }
            continue;
        }
        judgement.win = chance;
        if (!wins_enough(boss(), *chance)) {
            fall_short((1.5 * (boss().min_win.value - *chance)) + (0.5 * least_stamina(*graph)));
        }
        if (judgement.shortfall > 0) {
            break;
        }
        judgement.is_proved = true;
        ReplyTable table(*graph);
        judgement.mindless = Mindless::of(table, progress);
        if (!judgement.mindless) {
            return std::nullopt;
        }
        const auto mindless = judgement.mindless->best_chance();
        judgement.shortfall = is_mindless(boss(), mindless) ? unproved_shortfall * mindless : 0;
    }
    return judgement;
}

std::optional<double> Brief::chance_with_slips(const Board& board, const Progress& progress) const {
    const auto graph = explore(fight_on(board), progress);
    return graph ? best_chance(*graph, usual_slips, progress) : std::nullopt;
}

Message Brief::lack(const Judgement& judgement) const {
    if (!judgement.win) {
        return phrase("it has too many states to be proved");
    }
    std::vector<Message::Argument> lacks;
    if (!wins_enough(boss(), *judgement.win)) {
        lacks.emplace_back(
            Message(phrase("the best play wins only %1 of the time"), {percent_text(*judgement.win)}));
    }
    for (std::size_t index = 0; index < tactics_.size(); ++index) {
        if (const auto chance = judgement.without[index]; !is_missed(boss(), chance)) {
            lacks.emplace_back(Message(phrase("it is won %1 of the time without %2"),
                                       {percent_text(chance), tactics_[index].name(content_)}));
        }
    }
    if (judgement.mindless && is_mindless(boss(), judgement.mindless->best_chance())) {
        lacks.emplace_back(Message(phrase("mindless play wins %1 of the time"),
                                   {percent_text(judgement.mindless->best_chance())}));
    }
    return lacks.empty() ? phrase("it lacks a tile that the fight names") : listed(lacks);
}

Value Brief::map_fields(const Board& board) const {
    auto fields = *map_owner(content_, boss_)->written().find("map");
    Grid grid(map());
    for (std::size_t index = 0; index < board.cells.size(); ++index) {
        if (board.cells[index] != this->board().cells[index]) {
            grid.paint(board.cell_at(index), board.grounds[board.cells[index]].tile);
        }
    }
    grid.write_to(fields);
    fields["angler"] = board.angler;
    fields["centre"] = board.centre;
    fields["start"] = board.start;
    fields["block_points"] = Value::List(board.block_points.begin(), board.block_points.end());
    return fields;
}

Edit Brief::edit_to(const Board& board, Message label) const {
    return assign(content_, std::array{Assignment{boss_->key(), {"map"}, map_fields(board)}},
                  std::move(label));
}

} // namespace creel
