#include "runtime/scene/art/fish_shapes.h"

namespace creel {

FishShape shape_of(BodyShape shape) {
    switch (shape) {
    case BodyShape::perch:
        break;
    case BodyShape::slender:
        return {.half_height = 0.105F,
                .half_width = 0.055F,
                .deepest_at = 0.4F,
                .stalk = 0.33F,
                .tail_span = 0.125F,
                .tail_fork = 0.5F,
                .dorsal = {0.38F, 0.58F, 0.09F, 0.15F},
                .rear_dorsal = {0.8F, 0.87F, 0.03F}};
    case BodyShape::round:
        return {.half_height = 0.25F,
                .deepest_at = 0.45F,
                .pointedness = 0.62F,
                .stalk = 0.17F,
                .tail_span = 0.16F,
                .eye = 0.033F,
                .dorsal = {0.3F, 0.86F, 0.085F, 1, true},
                .anal = {0.58F, 0.88F, 0.09F, 0.8F}};
    case BodyShape::long_jaw:
        return {.half_height = 0.085F,
                .half_width = 0.05F,
                .deepest_at = 0.42F,
                .pointedness = 1,
                .stalk = 0.42F,
                .tail_length = 0.15F,
                .tail_span = 0.11F,
                .eye = 0.016F,
                .dorsal = {0.72F, 0.9F, 0.075F},
                .anal = {0.74F, 0.9F, 0.065F},
                .ornament = Ornament::jaw};
    case BodyShape::whiskered:
        return {.half_height = 0.11F,
                .half_width = 0.1F,
                .deepest_at = 0.25F,
                .pointedness = 0.45F,
                .tail_length = 0.15F,
                .tail_span = 0.1F,
                .tail_fork = -0.1F,
                .eye = 0.015F,
                .dorsal = {0.28F, 0.42F, 0.1F, 0.1F},
                .anal = {0.5F, 0.95F, 0.05F, 0.9F},
                .ornament = Ornament::whiskers};
    case BodyShape::armoured:
        return {.half_height = 0.08F,
                .half_width = 0.06F,
                .deepest_at = 0.32F,
                .pointedness = 1.15F,
                .tail_length = 0.2F,
                .tail_span = 0.13F,
                .tail_fork = 0.7F,
                .lower_lobe = 0.5F,
                .eye = 0.011F,
                .dorsal = {0.76F, 0.9F, 0.06F, 0.2F},
                .anal = {0.78F, 0.9F, 0.045F},
                .ornament = Ornament::plates};
    case BodyShape::torpedo:
        return {.half_height = 0.14F,
                .half_width = 0.095F,
                .deepest_at = 0.42F,
                .pointedness = 0.85F,
                .stalk = 0.11F,
                .tail_length = 0.15F,
                .tail_span = 0.19F,
                .tail_fork = 0.68F,
                .eye = 0.019F,
                .dorsal = {0.34F, 0.54F, 0.11F, 0.05F},
                .rear_dorsal = {0.62F, 0.95F, 0.04F, 0.7F, true},
                .anal = {0.6F, 0.72F, 0.1F, 0.05F}};
    case BodyShape::billed:
        return {.half_height = 0.09F,
                .half_width = 0.055F,
                .deepest_at = 0.27F,
                .pointedness = 0.9F,
                .stalk = 0.15F,
                .tail_length = 0.13F,
                .tail_span = 0.17F,
                .tail_fork = 0.72F,
                .eye = 0.013F,
                .dorsal = {0.17F, 0.8F, 0.14F, 0.1F},
                .anal = {0.62F, 0.76F, 0.06F, 0.1F},
                .ornament = Ornament::bill};
    case BodyShape::eel:
        return {.half_height = 0.048F,
                .half_width = 0.035F,
                .deepest_at = 0.14F,
                .stalk = 0.4F,
                .tail_length = 0.05F,
                .tail_span = 0.035F,
                .tail_fork = -0.5F,
                .eye = 0.012F,
                .dorsal = {0.14F, 1, 0.04F, 0.6F},
                .anal = {0.45F, 1, 0.025F, 0.9F}};
    case BodyShape::angler:
        return {.half_height = 0.21F,
                .half_width = 0.14F,
                .deepest_at = 0.3F,
                .pointedness = 0.42F,
                .stalk = 0.2F,
                .tail_span = 0.12F,
                .tail_fork = -0.2F,
                .dorsal = {0.55F, 0.85F, 0.08F, 0.8F, true},
                .ornament = Ornament::lure};
    }
    return {.half_height = 0.15F,
            .dorsal = {0.26F, 0.58F, 0.09F, 0.6F, true},
            .rear_dorsal = {0.6F, 0.85F, 0.08F}};
}

} // namespace creel
