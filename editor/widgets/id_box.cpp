#include "editor/widgets/id_box.h"

#include "runtime/language/text.h"

#include <algorithm>

namespace creel {

IdBox::IdBox(const QString& name, QString none) : none_(std::move(none)) {
    setObjectName(name);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(9);
}

void IdBox::show_records(std::span<const RecordPtr> records) {
    const auto chosen = id();
    clear();
    addItem(none_, QString());
    for (const auto& record : records) {
        addItem(to_qt(record->name()).simplified(), to_qt(record->id()));
    }
    choose(chosen);
}

void IdBox::choose(const std::string& id) {
    setCurrentIndex(std::max(0, findData(to_qt(id))));
}

} // namespace creel
