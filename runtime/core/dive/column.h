#pragma once

#include "runtime/core/candidates.h"

#include <cstdlib>

namespace creel {

// Lengths here are thousandths of a foot: depth down from the surface, x right from the middle.

/// Everything that a dive depends on, looked up once.
struct Column {
    DiveRules rules;
    std::int64_t bottom = 0;
    std::vector<Layer> layers;
    std::vector<Candidate> candidates;

    static Column of(const Snapshot& content, const Spot& spot, const Angler& angler);

    /// Null between layers.
    const Layer* layer_at(std::int64_t depth) const;
    /// One fish spawns in each stretch of this length.
    std::int64_t spacing_at(std::int64_t depth) const;
    /// What may spawn at a depth, as positions in `candidates`.
    Outcomes<std::size_t> spawn_outcomes(std::int64_t depth) const;
    /// How deep the best descent gets.
    std::int64_t deepest_reach() const;
    std::int64_t length_of(Decimal weight_lb) const;
    /// The greatest depth at which the hook can touch a fish of this kind.
    std::int64_t deepest_touch(const Fish& fish) const;
};

/// Depths from `top` to `bottom`, both included.
struct Stretch {
    std::int64_t top = 0;
    std::int64_t bottom = 0;
};

/// The column, cut wherever a layer starts or ends.
std::vector<Stretch> layer_stretches(const Column& column);
/// The column, cut wherever a layer or a candidate's band starts or ends. Odds are even within each.
std::vector<Stretch> even_stretches(const Column& column);

/// Calls `visit(top, spacing, bottom)` for each slot in which a fish may spawn, from the surface down. A
/// depth that is drawn below `bottom` leaves it empty.
template <class Visit>
void for_each_slot(const Column& column, const Visit& visit) {
    for (const auto& stretch : layer_stretches(column)) {
        const auto spacing = column.spacing_at(stretch.top);
        for (auto top = stretch.top; top <= stretch.bottom; top += spacing) {
            visit(top, spacing, stretch.bottom);
        }
    }
}

/// One fish in the water. It swims from wall to wall at one depth, whatever the hook does.
struct Swimmer {
    std::size_t candidate = 0;
    Decimal weight_lb;
    std::int64_t depth = 0;
    std::int64_t length = 0;
    /// It turns this far from the middle.
    std::int64_t turn_at = 0;
    std::int64_t start = 0;
    std::int64_t speed = 0;

    /// How far along its way there and back the fish is.
    std::int64_t progress(int tick) const { return (start + (speed * tick)) % (4 * turn_at); }
    std::int64_t x_at(int tick) const { return turn_at - std::abs(progress(tick) - (2 * turn_at)); }
    bool heads_right_at(int tick) const { return progress(tick) < 2 * turn_at; }
    /// The body is a capsule of this radius.
    std::int64_t radius() const { return length / 7; }

    bool operator==(const Swimmer&) const = default;
};

/// A candidate at a depth, with its weight, place and pace drawn.
Swimmer spawn(const Column& column, std::size_t candidate, std::int64_t depth, Random random);

/// The fish of one dive, from the top down.
std::vector<Swimmer> fill_column(const Column& column, Random random);

} // namespace creel
