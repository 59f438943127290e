#pragma once

#include "content/model/kinds/fish.h"

namespace creel {

/// A fin along the back or the belly. Places run from 0 at the nose to 1 at the root of the tail.
struct Fin {
    float from = 0;
    float to = 0;
    float height = 0;
    /// The height at its end, as a share of that at its start.
    float trailing = 0.4F;
    bool spiny = false;
};

enum class Ornament : std::uint8_t { none, bill, whiskers, plates, lure, jaw };

/// The proportions of a body shape, for a fish of length 1.
struct FishShape {
    float half_height = 0.14F;
    float half_width = 0.07F;
    /// Where the body is deepest.
    float deepest_at = 0.36F;
    /// Below 1 the head is blunt, above it pointed.
    float pointedness = 0.75F;
    /// The root of the tail, as a share of the deepest part.
    float stalk = 0.27F;
    float tail_length = 0.19F;
    float tail_span = 0.14F;
    /// 0 for a square tail, near 1 for a crescent, below 0 for a round one.
    float tail_fork = 0.3F;
    /// The lower lobe, as a share of the upper.
    float lower_lobe = 1;
    float eye = 0.024F;
    Fin dorsal;
    Fin rear_dorsal;
    Fin anal{0.66F, 0.86F, 0.06F};
    Ornament ornament = Ornament::none;
};

FishShape shape_of(BodyShape shape);

} // namespace creel
