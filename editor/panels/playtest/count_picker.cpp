#include "editor/panels/playtest/count_picker.h"

#include "editor/widgets/widgets.h"
#include "runtime/language/text.h"

#include <QComboBox>
#include <QSpinBox>

namespace creel {

CountPicker::CountPicker(const QString& name, std::span<const RecordPtr> records,
                         const std::function<int(const Record&)>& most, const QString& none)
    : chosen_(new QComboBox), count_(new QSpinBox) {
    for (const auto& record : records) {
        if (const auto highest = most(*record); highest > 0) {
            records_.emplace_back(record, highest);
            chosen_->addItem({});
        }
    }
    chosen_->setAccessibleName(name);
    chosen_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    chosen_->setMinimumContentsLength(14);
    count_->setAccessibleName(name);
    count_->setMinimum(-1);
    count_->setSpecialValueText(none);
    setFocusPolicy(Qt::ClickFocus);
    setFocusProxy(chosen_);
    chosen_->setEnabled(!records_.empty());
    count_->setEnabled(!records_.empty());
    auto* row = tight(new QHBoxLayout(this), 6);
    row->addWidget(chosen_, 1);
    row->addWidget(count_);
    connect(chosen_, &QComboBox::currentIndexChanged, this, &CountPicker::show_chosen);
    connect(count_, &QSpinBox::valueChanged, this, [this](int count) {
        const auto& id = records_.at(static_cast<std::size_t>(chosen_->currentIndex())).first->id();
        counts_[id] = count;
        if (count < 0) {
            counts_.erase(id);
        }
        label_records();
    });
}

void CountPicker::show_counts(Counts counts) {
    counts_ = std::move(counts);
    const auto first = std::ranges::find_if(
        records_, [this](const auto& entry) { return counts_.contains(entry.first->id()); });
    chosen_->setCurrentIndex(first != records_.end() ? static_cast<int>(first - records_.begin()) : 0);
    label_records();
    show_chosen();
}

void CountPicker::show_chosen() {
    const QSignalBlocker quiet(count_);
    if (records_.empty()) {
        count_->setValue(-1);
        return;
    }
    const auto& [record, most] = records_.at(static_cast<std::size_t>(chosen_->currentIndex()));
    count_->setMaximum(most);
    count_->setSuffix(QStringLiteral(" / %1").arg(most));
    count_->setValue(counts_.contains(record->id()) ? counts_.at(record->id()) : -1);
}

void CountPicker::label_records() {
    for (int row = 0; const auto& [record, most] : records_) {
        const auto name = to_qt(record->name()).simplified();
        chosen_->setItemText(
            row++, counts_.contains(record->id())
                       ? QStringLiteral("%1 (%2)").arg(name, QString::number(counts_.at(record->id())))
                       : name);
    }
}

} // namespace creel
