#include "editor/widgets/record_box.h"

#include "editor/widgets/widgets.h"
#include "runtime/language/text.h"

#include <algorithm>

namespace creel {

RecordBox::RecordBox(const QString& name, const QString& when_empty,
                     std::function<void(const RecordKey&)> choose) {
    setAccessibleName(name);
    setPlaceholderText(when_empty);
    set_width_in_letters(*this, 22);
    connect(this, &QComboBox::activated, this, [this, chosen = std::move(choose)](int row) {
        // A copy: choosing fills the box again.
        chosen(RecordKey(keys_.at(static_cast<std::size_t>(row))));
    });
}

void RecordBox::show_records(std::span<const RecordPtr> records, const RecordPtr& current) {
    while (count() > std::ssize(records)) {
        removeItem(count() - 1);
    }
    keys_.clear();
    for (int row = 0; const auto& record : records) {
        if (row == count()) {
            addItem({});
        }
        setItemText(row++, to_qt(record->name()));
        keys_.push_back(record->key());
    }
    const auto found = std::ranges::find(records, current);
    setCurrentIndex(found == records.end() ? -1 : static_cast<int>(found - records.begin()));
}

} // namespace creel
