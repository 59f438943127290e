#include "content/model/record_set.h"

#include <bit>

namespace creel {

RecordSet::RecordSet(std::vector<RecordPtr> records)
    : records_(std::move(records)), slots_(std::bit_ceil((2 * records_.size()) + 1)) {
    for (const auto& record : records_) {
        slots_[slot_for(record->id())] = &record;
    }
}

RecordPtr RecordSet::find(std::string_view id) const {
    const auto* found = slots_[slot_for(id)];
    return found != nullptr ? *found : nullptr;
}

std::span<const RecordPtr> RecordSet::naming(std::string_view id) const {
    std::call_once(has_namers_, [this] {
        for (const auto& record : records_) {
            for (const auto& reference : record->references()) {
                if (auto& namers = namers_[reference.id]; namers.empty() || namers.back() != record) {
                    namers.push_back(record);
                }
            }
        }
    });
    const auto found = namers_.find(id);
    return found != namers_.end() ? found->second : std::span<const RecordPtr>();
}

/// The one that holds the id, or else the empty one where it would go.
std::size_t RecordSet::slot_for(std::string_view id) const {
    const auto mask = slots_.size() - 1;
    auto slot = std::hash<std::string_view>()(id) & mask;
    while (slots_[slot] != nullptr && (*slots_[slot])->id() != id) {
        slot = (slot + 1) & mask;
    }
    return slot;
}

} // namespace creel
