#include "runtime/analysis/solver/state_graph.h"

#include "content/model/limits.h"

namespace creel {
namespace {

/// Two layers of chances.
constexpr std::size_t bytes_a_slot = 2 * sizeof(double);
/// Moves are kept while the whole stays under this. It is below `bytes_a_state`, since not every slot is a
/// state.
constexpr std::size_t comfortable_bytes_a_slot = 42;

constexpr unsigned band_shift = 16;

} // namespace

StateGraph::StateGraph(const FightSetup& fight)
    : fight_(fight), actions_(all_actions(fight)), levels_(fight) {
    rows_[rows_.find_or_add(StateKey::of(fight, FightState::start_of(fight)))].standing = {levels_.full(),
                                                                                           levels_.full()};
}

tl::expected<StateGraph, SolverStop> StateGraph::explore(const FightSetup& fight, std::size_t max_states,
                                                         const Progress& progress, std::size_t spare) {
    constexpr std::size_t rows_between_reports = 4096;
    StateGraph graph(fight);
    std::vector<std::uint32_t> grown{0};
    for (int beat = 0; beat < fight.max_beats && !grown.empty(); ++beat) {
        std::vector<std::uint32_t> widened;
        for (std::size_t done = 0; const auto row : grown) {
            graph.spread_from(row, widened);
            if (graph.bytes_but_moves() > (std::uint64_t{max_states} * bytes_a_state) + spare) {
                return tl::unexpected(SolverStop::limit);
            }
            if (done++ % rows_between_reports == 0 && !proceed(progress, static_cast<std::size_t>(beat),
                                                               static_cast<std::size_t>(fight.max_beats))) {
                return tl::unexpected(SolverStop::cancelled);
            }
        }
        graph.rows_within_.push_back(graph.rows_.size());
        grown.clear();
        std::ranges::sort(widened);
        for (const auto arrival : widened) {
            graph.is_widened_[arrival] = false;
            // No beat begins after the last.
            if (beat + 1 < fight.max_beats && graph.settle(graph.arrivals_[arrival])) {
                grown.push_back(graph.arrivals_[arrival].row);
            }
        }
        std::ranges::sort(grown);
        grown.erase(std::ranges::unique(grown).begin(), grown.end());
    }
    graph.number_slots();
    return graph;
}

Moves StateGraph::moves(const Row& row, std::size_t band, std::vector<std::uint32_t>& scratch) const {
    if (const auto kept = kept_moves(row, band); !kept.empty()) {
        return kept;
    }
    const auto state = state_of(row, levels_.bands()[band].low);
    work_out_moves(state, intents_.look_up(fight_, state), scratch,
                   [&](const Beat& beat) { return arrival_of(state, beat); });
    return scratch;
}

std::uint32_t StateGraph::arrival_of(const FightState& before, const Beat& beat) const {
    return find_arrival(rows_[rows_.find(StateKey::of(fight_, beat.state))],
                        levels_.effect(before.switches.mask, beat.ground));
}

std::uint32_t StateGraph::find_arrival(const Row& row, StaminaLevels::Effect effect) const {
    auto arrival = row.arrivals;
    while (arrival != Row::none && arrivals_[arrival].effect != effect) {
        arrival = arrivals_[arrival].next;
    }
    return arrival;
}

std::uint32_t StateGraph::find_or_add_arrival(const FightState& before, const Beat& beat) {
    const auto row = rows_.find_or_add(StateKey::of(fight_, beat.state));
    const auto effect = levels_.effect(before.switches.mask, beat.ground);
    auto arrival = find_arrival(rows_[row], effect);
    if (arrival == Row::none) {
        arrival = static_cast<std::uint32_t>(arrivals_.size());
        arrivals_.push_back(
            {.row = row, .next = std::exchange(rows_[row].arrivals, arrival), .effect = effect});
    }
    return arrival;
}

/// Lets the row's standing levels arrive wherever its moves lead.
void StateGraph::spread_from(std::uint32_t row, std::vector<std::uint32_t>& widened) {
    for_each_band(rows_[row].standing, [&](std::size_t band, Levels levels) {
        for_each_intent(discover_moves(row, band),
                        [&](std::uint32_t /*weight*/, Moves targets, bool /*may_wait*/) {
                            for (const auto target : targets) {
                                auto& arriving = arrivals_[target].levels;
                                const auto wider = arriving.with(levels);
                                if (wider != arriving && !is_widened_[target]) {
                                    is_widened_[target] = true;
                                    widened.push_back(target);
                                }
                                slots_ += wider.size() - arriving.size();
                                arriving = wider;
                            }
                        });
    });
}

/// Lets the arrival's effect act. Whether that gave its row new levels to stand on.
bool StateGraph::settle(const RowArrival& arrival) {
    auto& row = rows_[arrival.row];
    const auto before = row.standing;
    for (const auto level : std::span(after(arrival)).subspan(arrival.levels.low, arrival.levels.size())) {
        if (level != StaminaLevels::landed) {
            row.standing = row.standing.with({level, level});
        }
    }
    return row.standing != before;
}

Moves StateGraph::discover_moves(std::uint32_t row, std::size_t band) {
    if (const auto kept = kept_moves(rows_[row], band); !kept.empty()) {
        return kept;
    }
    const auto state = state_of(rows_[row], levels_.bands()[band].low);
    work_out_moves(state, intents_.find(fight_, state), scratch_,
                   [&](const Beat& beat) { return find_or_add_arrival(state, beat); });
    is_widened_.resize(arrivals_.size());

    const auto room = (slots_ * comfortable_bytes_a_slot) + spare_bytes;
    if (bytes_but_moves() + (kept_.size() * sizeof(std::uint32_t)) < room && kept_.size() < Row::none / 2) {
        kept_.push_back(std::exchange(rows_[row].moves, static_cast<std::uint32_t>(kept_.size())));
        kept_.push_back(static_cast<std::uint32_t>((band << band_shift) | scratch_.size()));
        kept_.insert(kept_.end(), scratch_.begin(), scratch_.end());
    }
    return scratch_;
}

Moves StateGraph::kept_moves(const Row& row, std::size_t band) const {
    for (auto entry = row.moves; entry != Row::none; entry = kept_[entry]) {
        if (const auto header = kept_[entry + 1]; header >> band_shift == band) {
            return std::span(kept_).subspan(entry + 2, static_cast<std::uint16_t>(header));
        }
    }
    return {};
}

template <class ArrivalOf>
void StateGraph::work_out_moves(const FightState& state, const Intents& options,
                                std::vector<std::uint32_t>& moves, const ArrivalOf& arrival_for) const {
    moves.clear();
    for (const auto& [intent, weight] : options) {
        moves.insert(moves.end(), {static_cast<std::uint32_t>(weight), 0});
        const auto first = moves.size();
        for (const auto& action : actions_) {
            if (refusal(fight_, state, action)) {
                continue;
            }
            const auto beat = resolve(fight_, state, intent, action);
            const auto target = beat.is_lost() ? Row::none : arrival_for(beat);
            if (target != Row::none && std::ranges::count(std::span(moves).subspan(first), target) == 0) {
                moves.push_back(target);
                moves[first - 2] |= action.type == Action::Type::wait ? may_wait_bit : 0;
            }
        }
        moves[first - 1] = static_cast<std::uint32_t>(moves.size() - first);
    }
}

std::size_t StateGraph::bytes_but_moves() const {
    return rows_.bytes() + (arrivals_.size() * sizeof(RowArrival)) + (slots_ * bytes_a_slot);
}

void StateGraph::number_slots() {
    // The first slots are left unused, so that no base is below zero.
    slots_ = levels_.full();
    for (auto& arrival : arrivals_) {
        arrival.slot_base = static_cast<std::uint32_t>(slots_ - arrival.levels.low);
        slots_ += arrival.levels.size();
    }
}

} // namespace creel
