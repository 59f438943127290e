#include "editor/widgets/record_picker.h"

#include "editor/widgets/icons.h"
#include "editor/widgets/widgets.h"
#include "runtime/language/text.h"

#include <QCoreApplication>

#include <algorithm>
#include <set>

namespace creel {

std::vector<SearchList::Entry> search_records(std::span<const RecordPtr> records, const QString& query,
                                              const RecordChoice& choose) {
    std::vector<SearchList::Entry> entries;
    for (const bool leading : {true, false}) {
        for (const auto& record : records) {
            const auto name = to_qt(record->name());
            if (entries.size() < SearchList::most_entries &&
                name.startsWith(query, Qt::CaseInsensitive) == leading &&
                matches(query, name + ' ' + to_qt(record->key().text()))) {
                entries.push_back({record_icon(*record), name, to_qt(record->key().text()),
                                   [choose, key = record->key()] { choose(key); }});
            }
        }
    }
    return entries;
}

void pick_record(QWidget* anchor, const Snapshot& content, const Kind& kind,
                 std::span<const std::string> left_out, const RecordChoice& choose, Offer offer) {
    const std::set<std::string_view> unwanted(left_out.begin(), left_out.end());
    std::vector<RecordPtr> offered;
    std::ranges::copy_if(content.records(kind), std::back_inserter(offered),
                         [&](const RecordPtr& record) { return !unwanted.contains(record->id()); });
    auto* list = new SearchList(
        QCoreApplication::translate("RecordPicker", "Search by name or id"),
        [offered, choose, offer, &kind](const QString& query) {
            auto entries = search_records(offered, query, choose);
            if (const auto none = QCoreApplication::translate("RecordPicker", "None");
                offer == Offer::records_or_none && matches(query, none)) {
                entries.push_back({icon("x-lg"), none, {}, [choose, &kind] { choose({&kind, {}}); }});
            }
            return entries;
        },
        anchor);
    list->pop_up(anchor->mapToGlobal(QPoint(0, anchor->height())), {320, 280});
}

} // namespace creel
