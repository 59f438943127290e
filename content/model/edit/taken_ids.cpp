#include "content/model/edit/taken_ids.h"

#include "content/model/limits.h"

namespace creel {

TakenIds::TakenIds(const Snapshot& content, const Kind& kind) : content_(content), kind_(kind) {
    // A locale's id is its language, which nothing stores, and no other id would do.
    if (kind.translates) {
        return;
    }
    for (const auto& record : content.records(kind)) {
        for (const auto& id : record->common().former_ids) {
            if (auto& holders = former_holders_[id]; holders.empty() || holders.back() != record) {
                holders.push_back(record);
            }
        }
    }
}

std::span<const RecordPtr> TakenIds::former_holders(std::string_view id) const {
    const auto found = former_holders_.find(id);
    return found != former_holders_.end() ? found->second : std::span<const RecordPtr>();
}

std::string TakenIds::free_id(std::string_view wanted) const {
    std::string id(wanted);
    for (int number = 2; content_.find(kind_, id) || former_holders_.contains(id); ++number) {
        const auto ending = std::string("_").append(std::to_string(number));
        id = std::string(wanted.substr(0, limits::id_length - ending.size())).append(ending);
    }
    return id;
}

} // namespace creel
