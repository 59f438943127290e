#include "runtime/session/screens/fish_pictures.h"

#include "runtime/scene/pictures.h"

#include <algorithm>

namespace creel {

ImagePtr FishPictures::of(const FishLook& look) {
    if (const auto known = std::ranges::find(
            painted_, look, [](const auto& entry) -> const FishLook& { return entry.first; });
        known != painted_.end()) {
        return known->second;
    }
    // An editor makes a new look with each drag of a colour.
    if (constexpr std::size_t most_kept = 2000; painted_.size() == most_kept) {
        painted_.clear();
    }
    // Twice the size at which they are laid out, since the screens grow with the window.
    return painted_.emplace_back(look, std::make_shared<const Image>(fish_picture(look, 90, 50))).second;
}

} // namespace creel
