#pragma once

#include "content/model/support/progress.h"
#include "runtime/analysis/solver/intent_finder.h"
#include "runtime/analysis/solver/row_table.h"
#include "runtime/core/tile/resolve.h"

namespace creel {

/// Why the solver gave no answer.
enum class SolverStop : std::uint8_t { limit, memory, cancelled };

/// Where a row leads in one band: for each intent, its weight, a count, and that many arrivals that the
/// actions can end in. Actions that lose the fish are left out.
using Moves = std::span<const std::uint32_t>;

/// Set in an intent's weight when waiting keeps the fish. Its arrival is then the first.
inline constexpr std::uint32_t may_wait_bit = 1U << 31U;

/// Calls `visit(weight, arrivals, may_wait)`.
template <class Visit>
void for_each_intent(Moves moves, const Visit& visit) {
    while (!moves.empty()) {
        visit(moves[0] & ~may_wait_bit, moves.subspan(2, moves[1]), (moves[0] & may_wait_bit) != 0);
        moves = moves.subspan(2 + moves[1]);
    }
}

/// Every state that a fight can reach within its beat limit, and a few that it cannot: a row's levels have no
/// gaps. All that it knows of the rules comes from `intents` and `resolve`.
class StateGraph {
public:
    static constexpr std::size_t bytes_a_state = 64;
    /// Allowed on top, so that no small puzzle is slow.
    static constexpr std::size_t spare_bytes = 32 * limits::mebibyte;

    /// It stops once it would need more memory than `max_states` are allowed.
    static tl::expected<StateGraph, SolverStop> explore(const FightSetup& fight, std::size_t max_states,
                                                        const Progress& progress,
                                                        std::size_t spare = spare_bytes);

    const FightSetup& fight() const { return fight_; }
    const std::vector<Action>& actions() const { return actions_; }
    const StaminaLevels& levels() const { return levels_; }
    /// The first is the start's.
    const RowTable& rows() const { return rows_; }
    /// How many rows can be reached in this many beats. They come first.
    std::size_t rows_within(int beats) const {
        return rows_within_[std::min(static_cast<std::size_t>(beats), rows_within_.size() - 1)];
    }
    const std::vector<RowArrival>& arrivals() const { return arrivals_; }
    /// Of a beat that the graph has, which began in this state and did not lose the fish.
    std::uint32_t arrival_of(const FightState& before, const Beat& beat) const;
    FightState state_of(const Row& row, std::size_t level) const {
        return unpacked(fight_, row.word, rows_.rest_of(row), levels_.stamina(level));
    }
    Intents intents_in(const FightState& state) const { return intents_.look_up(fight_, state); }
    std::size_t slot_count() const { return slots_; }
    /// For each level of the arrival, the level once its effect has acted.
    const std::vector<std::uint16_t>& after(const RowArrival& arrival) const {
        return levels_.after(arrival.effect);
    }
    /// The row must stand on a level of the band. Moves that were not kept are worked out again in `scratch`.
    Moves moves(const Row& row, std::size_t band, std::vector<std::uint32_t>& scratch) const;

    /// Calls `visit(band, levels)` for each part of the levels.
    template <class Visit>
    void for_each_band(Levels levels, const Visit& visit) const {
        for (auto band = levels.empty() ? 1 : levels_.band_of(levels.low);
             !levels.empty() && band <= levels_.band_of(levels.high); ++band) {
            visit(band, levels.within(levels_.bands()[band]));
        }
    }

private:
    explicit StateGraph(const FightSetup& fight);

    void spread_from(std::uint32_t row, std::vector<std::uint32_t>& widened);
    bool settle(const RowArrival& arrival);
    std::uint32_t find_arrival(const Row& row, StaminaLevels::Effect effect) const;
    std::uint32_t find_or_add_arrival(const FightState& before, const Beat& beat);
    Moves discover_moves(std::uint32_t row, std::size_t band);
    Moves kept_moves(const Row& row, std::size_t band) const;
    template <class ArrivalOf>
    void work_out_moves(const FightState& state, const Intents& options, std::vector<std::uint32_t>& moves,
                        const ArrivalOf& arrival_for) const;
    std::size_t bytes_but_moves() const;
    void number_slots();

    FightSetup fight_;
    std::vector<Action> actions_;
    StaminaLevels levels_;
    RowTable rows_;
    std::vector<RowArrival> arrivals_;
    std::vector<std::size_t> rows_within_{1};
    std::size_t slots_ = 0;
    /// Entries of: where the row's next one begins, its band and length, and its Moves.
    std::vector<std::uint32_t> kept_;
    std::vector<std::uint32_t> scratch_;
    std::vector<bool> is_widened_;
    IntentFinder intents_;
};

} // namespace creel
