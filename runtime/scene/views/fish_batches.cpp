#include "runtime/scene/views/fish_batches.h"

#include "runtime/scene/art/fish_mesh.h"

#include <algorithm>

namespace creel {

void FishBatches::place(const FishLook& look, const Placement& placement) {
    auto entry = std::ranges::find(entries_, look, &Entry::look);
    if (entry == entries_.end()) {
        entry = entries_.insert(entry, {look, Batch(fish_mesh(look))});
    }
    entry->last_frame = frame_;
    entry->batch.place(placement);
}

void FishBatches::gather_into(std::vector<Batch>& list) {
    constexpr std::size_t most_kept = 32;
    for (auto& entry : entries_) {
        gather(list, {&entry.batch});
    }
    if (const auto stalest = std::ranges::min_element(entries_, {}, &Entry::last_frame);
        entries_.size() > most_kept && stalest->last_frame < frame_) {
        entries_.erase(stalest);
    }
    ++frame_;
}

} // namespace creel
