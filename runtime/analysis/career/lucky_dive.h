#pragma once

#include "runtime/analysis/career/luck_picker.h"
#include "runtime/core/dive/column.h"

namespace creel {

/// The depths at which the candidate can spawn, and the hook can touch it.
Stretch spawning_depths(const Column& column, std::size_t candidate);

/// Has the candidate spawn at the depth, as heavy as it comes.
struct Stocking {
    /// Its position among the swimmers.
    std::size_t wanted = 0;
    /// For each swimmer, where its place across the water is drawn.
    std::vector<LuckPicker> places;
};
Stocking stock_column(const Column& column, const std::shared_ptr<ChosenLuck>& luck, std::size_t candidate,
                      std::int64_t depth);

/// Picks luck under which a hook that nobody steers comes up with the candidate. False if it finds none.
bool pick_dive(const Column& column, const std::shared_ptr<ChosenLuck>& luck, std::size_t candidate);

} // namespace creel
