#pragma once

#include "runtime/analysis/solver/state_graph.h"

#include <deque>

namespace creel {

/// A state of a graph in which a beat can begin.
struct Position {
    std::uint32_t row = 0;
    std::uint16_t level = 0;
};

/// What one action does against one intent.
struct Reply {
    static constexpr auto refused = static_cast<std::uint32_t>(-1);

    /// `Row::none` if it loses the fish. An action that is refused has that of waiting.
    std::uint32_t arrival = Row::none;
    /// What the greedy player likes least, after stamina: twice the snag, plus 1 on the sought tile.
    std::uint32_t worry = 0;

    bool is_allowed() const { return worry != refused; }
};

/// All that can happen in one beat from a row, in one phase.
struct Replies {
    Intents intents;
    double total_weight = 0;
    /// For each intent, one for each of the graph's actions.
    std::vector<Reply> all;

    double chance(std::size_t intent) const {
        return static_cast<double>(intents[intent].weight) / total_weight;
    }
    std::span<const Reply> to(std::size_t intent) const {
        const auto actions = all.size() / intents.size();
        return std::span(all).subspan(intent * actions, actions);
    }
};

/// A graph's moves action by action, which the best play has no need of. They are worked out when they are
/// first asked for.
class ReplyTable {
public:
    /// The graph must outlive it.
    explicit ReplyTable(const StateGraph& graph);

    const StateGraph& graph() const { return graph_; }
    Position start() const { return {0, graph_.levels().full()}; }
    /// It holds until the next call.
    const Replies& at(Position position);

    /// Where a beat from `from` leaves the fish, if it is not lost.
    Position after(Position from, std::uint32_t arrival) const {
        const auto& own = graph_.arrivals()[arrival];
        return {own.row, graph_.after(own)[from.level]};
    }
    /// Numbers the positions from 0, below `position_count`.
    std::size_t number_of(Position position) const { return bases_[position.row] + position.level; }
    std::size_t position_count() const { return positions_; }

private:
    void work_out(Position position, Replies& replies) const;

    const StateGraph& graph_;
    std::vector<std::size_t> bases_;
    std::size_t positions_;
    /// By row and band: a position in `kept_`.
    std::vector<std::uint32_t> places_;
    std::deque<Replies> kept_;
    std::size_t kept_bytes_ = 0;
    Replies scratch_;
};

} // namespace creel
