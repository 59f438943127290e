#include "runtime/session/screens/career/rows.h"

namespace creel {

std::vector<RecordPtr> RowList::records(const Kind& kind, const std::vector<std::string>& ids) const {
    std::vector<RecordPtr> found;
    for (const auto& id : ids) {
        if (auto record = content().find(kind, id); record && std::ranges::count(found, record) == 0) {
            found.push_back(std::move(record));
        }
    }
    return found;
}

void RowList::add(MenuRow row) {
    if (!heading_.empty()) {
        rows.push_back({.title = std::exchange(heading_, {}), .is_heading = true});
    }
    rows.push_back(std::move(row));
}

void RowList::add(MenuRow row, const CareerInput& input) {
    if (const auto reason = refusal(status, input)) {
        row.reason = tr(*reason);
    }
    row.act = [&played = play, input] { played.apply(input); };
    add(std::move(row));
}

} // namespace creel
