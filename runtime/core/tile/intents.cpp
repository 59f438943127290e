#include "runtime/core/tile/intents.h"

#include <algorithm>
#include <limits>

namespace creel {

DistanceField::Key DistanceField::key_of(const FightSetup& fight, const FightState& state) {
    const auto& temper = fight.temper(state.stamina);
    if (temper.seeks == Board::nowhere || temper.pull == 0) {
        return {Board::nowhere, {}};
    }
    const auto [first, second] = std::ranges::minmax(state.blocks);
    return {temper.seeks, {first, second}};
}

DistanceField::DistanceField(const FightSetup& fight, const Key& key) {
    const auto& [sought, blocks] = key;
    if (sought == Board::nowhere) {
        return;
    }
    // No way across the largest board is this long, since a winding one needs walls.
    constexpr auto unreached = std::numeric_limits<std::uint16_t>::max();
    const auto& board = *fight.board;
    steps_.assign(board.cells.size(), unreached);
    std::vector<Cell> reached;
    for (std::size_t index = 0; index < board.cells.size(); ++index) {
        if (board.cells[index] == sought && is_free(fight, blocks, board.cell_at(index))) {
            steps_[index] = 0;
            reached.push_back(board.cell_at(index));
        }
    }
    for (std::size_t followed = 0; followed < reached.size();) {
        const auto from = reached[followed++];
        for (const auto direction : all_directions) {
            const auto to = from + offset_of(direction);
            if (is_free(fight, blocks, to) && steps_[board.index_of(to)] == unreached) {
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
    const auto& temper = fight.temper(state.stamina);
    Intents options;
    for (const auto direction : all_directions) {
        if (const auto to = state.cell + offset_of(direction); is_free(fight, state.blocks, to)) {
            options.add(direction,
                        temper.wander + (distances.is_nearer(board.index_of(to), board.index_of(state.cell))
                                             ? temper.pull
                                             : 0));
        }
    }
    if (hides(fight, temper, state.cell) || options.size() == 0) {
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
    return intents(fight, state, DistanceField(fight, DistanceField::key_of(fight, state)));
}

} // namespace creel
