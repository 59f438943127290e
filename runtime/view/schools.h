#pragma once

#include "content/model/kinds/fish.h"
#include "runtime/view/batch.h"

namespace creel {

/// A batch for each look of fish on screen. Batches are reused, so an edit creates no scene objects.
class Schools {
public:
    Schools();

    void place(const FishLook& look, const Placement& placement);
    /// Whether there are more batches than before.
    bool show_placed();
    QList<Batch*> batches() const;

private:
    struct School {
        std::unique_ptr<Batch> batch = std::make_unique<Batch>();
        std::optional<FishLook> look;
        std::uint64_t last_frame = 0;
    };

    School& school_for(const FishLook& look);

    std::vector<School> schools_;
    std::uint64_t frame_ = 1;
    bool grew_ = false;
};

} // namespace creel
