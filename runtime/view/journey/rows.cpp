#include "runtime/view/journey/rows.h"

#include "runtime/view/text.h"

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

void RowList::add(SheetRow row) {
    if (!heading_.isEmpty()) {
        rows.push_back({.title = std::exchange(heading_, {}), .is_heading = true});
    }
    rows.push_back(std::move(row));
}

void RowList::add(SheetRow row, const CareerInput& input) {
    if (const auto reason = refusal(standing, input)) {
        row.reason = translated(*reason);
    }
    row.act = [&played = journey, input] { played.apply(input); };
    add(std::move(row));
}

} // namespace creel
