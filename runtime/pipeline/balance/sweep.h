#pragma once

#include "runtime/pipeline/balance/figures.h"
#include "runtime/pipeline/balance/knobs.h"

namespace creel {

/// Round values across its range, in order, and today's if it lies within.
std::vector<Decimal> round_values(const Knob& knob, int steps);
/// Up to `steps` values, in order: across the knob's own range if someone chose one, and otherwise from a
/// quarter of today's value to twice that. Today's is among them if it lies within.
std::vector<Decimal> sweep_values(const Knob& knob, int steps);

/// What the knobs can move: the targets, and then the main figures of each spot with its tier's gear.
std::vector<Figure> figures_moved_by(const Snapshot& content, std::span<const Knob> knobs);

/// The content with every knob at that value, or as near as its range allows.
Snapshot with_value(const Snapshot& content, std::span<const Knob> knobs, Decimal value);

} // namespace creel
