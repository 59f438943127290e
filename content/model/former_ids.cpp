#include "content/model/former_ids.h"

namespace creel {

FormerIds::FormerIds(const Snapshot& content) {
    for (const auto& record : content.all_records()) {
        for (const auto& id : record->common().former_ids) {
            if (!content.find(record->kind(), id)) {
                successors_.emplace(std::pair(&record->kind(), id), record->id());
            }
        }
    }
}

std::string FormerIds::current(const Kind& kind, const std::string& id) const {
    const auto successor = successors_.find({&kind, id});
    return successor == successors_.end() ? id : successor->second;
}

} // namespace creel
