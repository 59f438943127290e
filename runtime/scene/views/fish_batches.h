#pragma once

#include "content/model/kinds/fish.h"
#include "runtime/scene/scene.h"

namespace creel {

/// A batch for each look of fish on screen. A mesh is kept for a while after its last use.
class FishBatches {
public:
    void place(const FishLook& look, const Placement& placement);
    /// Ends a frame.
    void gather_into(std::vector<Batch>& list);

private:
    struct Entry {
        FishLook look;
        Batch batch;
        std::uint64_t last_frame = 0;
    };

    std::vector<Entry> entries_;
    std::uint64_t frame_ = 0;
};

} // namespace creel
