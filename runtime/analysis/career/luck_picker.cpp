#include "runtime/analysis/career/luck_picker.h"

namespace creel {

void LuckPicker::pick(std::int64_t bound, std::int64_t least, std::int64_t most) {
    if (const auto unaided = Random(random_).below(bound); least <= unaided && unaided <= most) {
        random_.next();
        return;
    }
    // The lowest output that gives at least `least`.
    std::uint32_t low = 0;
    for (std::uint32_t high = UINT32_MAX; low < high;) {
        if (const auto middle = low + ((high - low) / 2); Random::scaled(middle, bound) < least) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    set(low);
}

} // namespace creel
