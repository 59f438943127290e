#include "runtime/core/tile/intents.h"

#include <algorithm>

namespace creel {

DistanceField::DistanceField(const FightSetup& fight, const FightState& state) {
    const auto& temper = temper_of(fight, state);
    if (temper.seeks == Ground::nowhere || temper.pull == 0) {
        return;
    }
    const auto& board = *fight.board;
    steps_.assign(board.cells.size(), unreached);
    std::vector<Cell> reached;
    for (std::size_t index = 0; index < board.cells.size(); ++index) {
        if (const auto cell = board.cell_at(index);
            ground_at(fight, state, cell) == temper.seeks && is_free(fight, state, cell)) {
            steps_[index] = 0;
            reached.push_back(cell);
        }
    }
    for (std::size_t followed = 0; followed < reached.size();) {
        const auto from = reached[followed++];
        for (const auto direction : all_directions) {
            const auto to = from + offset_of(direction);
            if (is_free(fight, state, to) && steps_[board.index_of(to)] == unreached) {
                steps_[board.index_of(to)] = static_cast<std::uint16_t>(steps_[board.index_of(from)] + 1);
                reached.push_back(to);
            }
        }
    }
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
