#include "runtime/analysis/design/map_search.h"

#include "runtime/analysis/design/difficulty.h"

#include <algorithm>
#include <cmath>

namespace creel {

double FoundMap::merit() const {
    const auto cells = static_cast<double>(board.cells.size());
    const auto mindless = judgement.mindless ? judgement.mindless->best_chance() : 0;
    // More than a few key beats is no further decision, but a win that any slip ruins.
    const auto decisions =
        key_beats == 0 ? 0 : 0.2 - (0.02 * std::max(0.0, static_cast<double>(key_beats) - 3));
    return with_slips + decisions - (0.012 * static_cast<double>(beats)) -
           (0.6 * static_cast<double>(painted) / cells) - (0.3 * mindless);
}

std::optional<FoundMap> MapSearch::run(Board board, std::size_t tries) {
    constexpr double any = std::numeric_limits<double>::infinity();
    constexpr double first_heat = 0.08;
    constexpr double last_heat = 0.02;
    auto current = shortfall(board, any);
    auto nearest = board;
    auto least = current;
    for (std::size_t tried = 1; tried < tries && least > 0 && !is_cancelled_ && !free_cells_.empty();
         ++tried) {
        const auto heat = first_heat * std::pow(last_heat / first_heat,
                                                static_cast<double>(tried) / static_cast<double>(tries));
        // Drawn first, so that the judging can stop as soon as the map is too bad to take.
        const auto ceiling = current - (heat * std::log((random_.next() + 1.0) / 0x1p32));
        auto next = changed(board);
        if (const auto own = shortfall(next, ceiling); own <= ceiling) {
            board = std::move(next);
            current = own;
        }
        if (current < least) {
            nearest = board;
            least = current;
        }
    }
    auto found =
        least > 0
            ? FoundMap{nearest, brief_.judge(nearest, progress_).value_or(Judgement{.shortfall = least})}
            : polished(tidied(nearest));
    return is_cancelled_ || !proceed(progress_, 0, 1) ? std::nullopt : std::optional(std::move(found));
}

double MapSearch::shortfall(const Board& board, double ceiling) {
    constexpr double for_a_missing_tile = 0.5;
    const auto missing = for_a_missing_tile * brief_.tiles_missing(board);
    if (!Brief::is_playable(board) || missing > ceiling || is_cancelled_) {
        return std::numeric_limits<double>::max();
    }
    const auto [entry, is_new] = known_.try_emplace(board.cells);
    auto& [known, is_whole] = entry->second;
    if (is_new || (!is_whole && known <= ceiling)) {
        const auto judgement = brief_.judge(board, progress_, ceiling - missing);
        is_cancelled_ = !judgement;
        known = missing + (judgement ? judgement->shortfall : 1);
        is_whole = judgement && judgement->win;
        ++effort_.maps;
        effort_.states += judgement ? judgement->states : 0;
    }
    return known;
}

Board MapSearch::changed(Board board) {
    // Of a hundred changes. The rest paint a cell.
    constexpr std::size_t erasures = 15;
    constexpr std::size_t shifts = 25;
    const auto some_cell = [this] { return free_cells_[pick(free_cells_.size())]; };
    std::vector<std::size_t> painted;
    std::ranges::copy_if(free_cells_, std::back_inserter(painted),
                         [&](std::size_t cell) { return board.cells[cell] != brief_.plain(); });
    const auto kind = painted.empty() ? 100 : pick(100);
    if (kind < erasures) {
        board.cells[painted[pick(painted.size())]] = brief_.plain();
    } else if (kind < erasures + shifts) {
        const auto from = painted[pick(painted.size())];
        const auto beside = board.cell_at(from) + offset_of(all_directions.at(pick(all_directions.size())));
        const bool is_free =
            board.contains(beside) && std::ranges::binary_search(free_cells_, board.index_of(beside));
        std::swap(board.cells[from], board.cells[is_free ? board.index_of(beside) : some_cell()]);
    } else {
        const auto cell = some_cell();
        board.cells[cell] = palette_[pick(palette_.size())];
    }
    return board;
}

Board MapSearch::tidied(Board board) {
    for (bool goes_on = true; goes_on;) {
        goes_on = false;
        for (const auto cell : free_cells_) {
            const auto was = std::exchange(board.cells[cell], brief_.plain());
            if (was != brief_.plain() && shortfall(board, 0) == 0) {
                goes_on = true;
            } else {
                board.cells[cell] = was;
            }
        }
    }
    return board;
}

/// The first map that meets a brief only just does, and is often fiddly.
FoundMap MapSearch::polished(const Board& board) {
    constexpr int tries = 150;
    auto best = described(board);
    for (int tried = 0; tried < tries && !free_cells_.empty(); ++tried) {
        if (const auto next = changed(best.board); next != best.board && shortfall(next, 0) == 0) {
            if (auto other = described(next); other.merit() > best.merit()) {
                best = std::move(other);
            }
        }
    }
    return described(tidied(best.board));
}

FoundMap MapSearch::described(const Board& board) {
    FoundMap found{.board = board, .meets_the_brief = true};
    const auto judgement = brief_.judge(board, progress_);
    auto graph = StateGraph::explore(brief_.fight_on(board),
                                     static_cast<std::size_t>(brief_.boss().max_states), progress_);
    if (!judgement || !graph) {
        is_cancelled_ = true;
        return found;
    }
    found.judgement = *judgement;
    Strategy strategy(std::move(*graph));
    found.with_slips = best_chance(strategy.graph(), Brief::usual_slips, {}).value_or(0);
    const auto line = found.with_slips > 0 ? strategy.typical_win(1).value_or(Line()) : Line();
    found.beats = line.size();
    found.key_beats = key_beats(strategy, line).size();
    found.painted =
        board.cells.size() - static_cast<std::size_t>(std::ranges::count(board.cells, brief_.plain()));
    return found;
}

} // namespace creel
