#pragma once

#include "content/model/snapshot.h"

#include <QWidget>

class QComboBox;
class QSpinBox;

namespace creel {

/// A count for any of some records: a list to choose one in, and a box for its count.
class CountPicker : public QWidget {
public:
    using Counts = std::map<std::string, int>;

    /// `most` gives a record's highest count, and one with 0 is not listed. `none` is the words for a record
    /// that has no count.
    CountPicker(const QString& name, std::span<const RecordPtr> records,
                const std::function<int(const Record&)>& most, const QString& none);

    void show_counts(Counts counts);
    const Counts& counts() const { return counts_; }

private:
    void show_chosen();
    void label_records();

    std::vector<std::pair<RecordPtr, int>> records_;
    Counts counts_;
    QComboBox* chosen_;
    QSpinBox* count_;
};

} // namespace creel
