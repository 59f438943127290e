#pragma once

#include "content/model/kinds/fish.h"
#include "runtime/scene/image.h"

namespace creel {

/// Small pictures of fish, each painted once.
class FishPictures {
public:
    ImagePtr of(const FishLook& look);

private:
    std::vector<std::pair<FishLook, ImagePtr>> painted_;
};

} // namespace creel
