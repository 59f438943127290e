#include "runtime/core/tile/intents.h"

#include <algorithm>
#include <utility>

namespace creel {

DistanceField::DistanceField(const FightSetup& fight, const FightState& state) {
    const auto& temper = temper_of(fight, state);
    if (temper.seeks == Ground::nowhere || temper.pull == 0) {
        return;
    }
    const auto& board = *fight.board;
    const auto size = board.cells.size();
    const auto width = static_cast<std::size_t>(board.width);
    steps_.assign(size, unreached);
    // The cells that the search may still enter, and then those that it has, in order.
    std::vector<std::uint8_t> is_open(size);
    std::vector<Cell> reached;
    reached.reserve(size);
    for (Cell cell; cell.y < board.height; ++cell.y) {
        for (cell.x = 0; cell.x < board.width; ++cell.x) {
            if (!is_free(fight, state, cell)) {
                continue;
            }
            if (ground_at(fight, state, cell) == temper.seeks) {
                steps_[board.index_of(cell)] = 0;
                reached.push_back(cell);
            } else {
                is_open[board.index_of(cell)] = 1;
            }
        }
    }
    for (std::size_t followed = 0; followed < reached.size();) {
        const auto from = reached[followed++];
        const auto index = board.index_of(from);
        const auto enter = [&](bool is_on_board, std::size_t to, Cell cell) {
            if (is_on_board && std::exchange(is_open[to], 0) != 0) {
                steps_[to] = static_cast<std::uint16_t>(steps_[index] + 1);
                reached.push_back(cell);
            }
        };
        enter(from.y > 0, index - width, {from.x, from.y - 1});
        enter(from.x + 1 < board.width, index + 1, {from.x + 1, from.y});
        enter(from.y + 1 < board.height, index + width, {from.x, from.y + 1});
        enter(from.x > 0, index - 1, {from.x - 1, from.y});
    }
}

DistanceField::Key DistanceField::key_of(const FightSetup& fight, const FightState& state) {
    const auto& temper = temper_of(fight, state);
    if (temper.seeks == Ground::nowhere || temper.pull == 0) {
        return {Ground::nowhere, {}, 0, {}};
    }
    const auto [first, second] = std::ranges::minmax(state.blocks);
    return {temper.seeks, {first, second}, state.switches.mask, state.worn};
}

const DistanceField& LastDistances::of(const FightSetup& fight, const FightState& state) {
    if (auto key = DistanceField::key_of(fight, state); !field_ || key != key_) {
        key_ = std::move(key);
        field_ = std::make_shared<DistanceField>(fight, state);
    }
    return *field_;
}

Step Intents::likeliest() const {
    return std::ranges::max(*this, {}, &Outcome<Step>::weight).result;
}

Intents intents(const FightSetup& fight, const FightState& state, const DistanceField& distances) {
    const auto& board = *fight.board;
    const auto& temper = temper_of(fight, state);
    Intents options;
    if (temper.speed == 0) {
        options.add(Step::stay, 1);
        return options;
    }
    // The fish's own cell counts as free, so it is one step further than its nearest neighbour.
    std::array<std::optional<std::uint16_t>, all_directions.size()> steps;
    auto nearest = DistanceField::unreached;
    for (std::size_t way = 0; way < steps.size(); ++way) {
        if (const auto to = state.cell + offset_of(all_directions[way]); is_free(fight, state, to)) {
            nearest = std::min(nearest, steps[way].emplace(distances.steps(board.index_of(to))));
        }
    }
    const bool hides = ground_at(fight, state, state.cell) == temper.seeks;
    const bool is_drawn = !hides && nearest != DistanceField::unreached;
    for (std::size_t way = 0; way < steps.size(); ++way) {
        if (steps[way]) {
            options.add(all_directions[way],
                        temper.wander + (is_drawn && steps[way] == nearest ? temper.pull : 0));
        }
    }
    if (hides || options.size() == 0) {
        options.add(Step::stay, temper.wander + temper.pull);
    }
    const bool all_equal = total_weight(options) == 0;
    Intents weighted;
    for (const auto& [step, weight] : options) {
        if (all_equal || weight > 0) {
            weighted.add(step, all_equal ? 1 : weight);
        }
    }
    return weighted;
}

Intents intents(const FightSetup& fight, const FightState& state) {
    return intents(fight, state, DistanceField(fight, state));
}

} // namespace creel
