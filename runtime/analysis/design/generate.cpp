#include "runtime/analysis/design/generate.h"

#include "content/model/support/in_parallel.h"
#include "content/model/support/mutex.h"

#include <algorithm>
#include <set>

namespace creel {
namespace {

constexpr std::size_t tries_a_search = 1500;

/// What the searches have ended on. They count in their own order, not in that of their ending, and only
/// until there are enough: two more than are wanted, so that the ranking has a choice, unless those are slow
/// to come.
class Harvest {
public:
    Harvest(std::size_t searches, std::size_t wanted)
        : results_(searches), needed_(searches), wanted_(wanted) {}

    bool needs(std::size_t search) {
        const std::lock_guard lock(mutex_);
        return search < needed_;
    }

    void add(std::size_t search, FoundMap map, SearchEffort effort) {
        const std::lock_guard lock(mutex_);
        results_[search] = {std::move(map), effort};
        constexpr std::size_t states_for_a_choice = 12'000'000;
        std::size_t states = 0;
        std::set<std::vector<std::uint8_t>> different;
        for (std::size_t index = 0; index < needed_; ++index) {
            if (const auto& own = results_[index].first; own.meets_the_brief) {
                different.insert(own.board.cells);
            }
            states += results_[index].second.states;
            needed_ =
                different.size() >= wanted_ + (states < states_for_a_choice ? 2 : 0) ? index + 1 : needed_;
        }
    }

    Generated take() {
        Generated all;
        for (auto& [map, effort] : std::span(results_).first(needed_)) {
            all.judged += effort.maps;
            if (!map.meets_the_brief) {
                all.nearest = all.nearest && all.nearest->judgement.shortfall <= map.judgement.shortfall
                                  ? *all.nearest
                                  : map;
            } else if (std::ranges::count(all.maps, map.board, &FoundMap::board) == 0) {
                all.maps.push_back(std::move(map));
            }
        }
        std::ranges::stable_sort(all.maps, std::greater(), &FoundMap::merit);
        all.maps.resize(std::min(all.maps.size(), wanted_));
        if (!all.maps.empty()) {
            all.nearest.reset();
        }
        return all;
    }

private:
    Mutex mutex_;
    std::vector<std::pair<FoundMap, SearchEffort>> results_;
    std::size_t needed_;
    std::size_t wanted_;
};

/// A map that wears everywhere would take a search's whole time, and make no better puzzle.
std::size_t states_worth_trying(const Brief& brief, const Board& blank, const Progress& progress) {
    constexpr std::size_t at_least = 20'000;
    auto most = at_least;
    for (const auto& board : {brief.board(), blank}) {
        if (const auto graph = StateGraph::explore(
                brief.fight_on(board), static_cast<std::size_t>(brief.boss().max_states), progress)) {
            most = std::max(most, 8 * graph->slot_count());
        }
    }
    return most;
}

} // namespace

std::optional<Generated> generate(Brief brief, const Generation& asked, const Progress& progress,
                                  const std::function<void(const FoundMap&)>& found) {
    auto blank = brief.board();
    std::vector<std::size_t> free_cells;
    for (std::size_t index = 0; index < blank.cells.size(); ++index) {
        if (std::ranges::count(asked.kept, blank.cell_at(index)) == 0) {
            free_cells.push_back(index);
            blank.cells[index] = brief.plain();
        }
    }
    brief.limit_states(states_worth_trying(brief, blank, part_of(progress, 0, 0, 1)));
    const auto searches = std::max<std::size_t>(1, (asked.tries + tries_a_search - 1) / tries_a_search);
    Harvest harvest(searches, asked.count);
    const auto search_once = [&](std::size_t index, const Progress& going) {
        const Progress is_needed = [&](std::size_t /*done*/, std::size_t /*total*/) {
            return going(0, 1) && harvest.needs(index);
        };
        if (!is_needed(0, 1)) {
            return;
        }
        MapSearch search(brief, free_cells, asked.palette.empty() ? brief.palette() : asked.palette,
                         Random::stream(asked.seed, static_cast<std::uint32_t>(index)), is_needed);
        if (auto map = search.run(index == 0 ? brief.board() : blank,
                                  std::min(tries_a_search, asked.tries - (index * tries_a_search)))) {
            if (map->meets_the_brief && found) {
                found(*map);
            }
            harvest.add(index, std::move(*map), search.effort());
        }
    };
    return each_in_parallel(searches, search_once, progress, asked.threads) ? std::optional(harvest.take())
                                                                            : std::nullopt;
}

} // namespace creel
