#pragma once

#include "runtime/analysis/design/brief.h"

namespace creel {

/// What painting one cell with one tile would do to a boss.
struct WhatIf {
    enum class Effect : std::uint8_t {
        /// The cell has the tile already, or no figure moves.
        nothing,
        /// It would put the start or a block point on an impassable tile.
        unplayable,
        /// The map comes to meet the brief, or at least to be proved.
        mends,
        /// It no longer does.
        breaks,
        harder,
        easier,
        /// No figure moves by half a percentage point.
        little,
    };

    Cell cell;
    Effect effect = Effect::nothing;
    Judgement judgement;
    /// The best chance when a tenth of the actions are missed, which is what harder and easier mean.
    double with_slips = 0;
};

/// Tells `found` of each cell, from any thread, and of those nearest to the start first. The tile must be in
/// the brief's palette. False if it was cancelled.
bool what_if(const Brief& brief, std::uint8_t ground, const std::function<void(const WhatIf&)>& found,
             const Progress& progress = {});

} // namespace creel
