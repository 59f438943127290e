#pragma once

#include "content/model/record.h"

#include <QComboBox>

#include <functional>
#include <span>

namespace creel {

/// The drop-down at the top of a page, which says whose page it is.
class RecordBox : public QComboBox {
public:
    RecordBox(const QString& name, const QString& when_empty, std::function<void(const RecordKey&)> choose);

    /// `current` may be null.
    void show_records(std::span<const RecordPtr> records, const RecordPtr& current);

private:
    std::vector<RecordKey> keys_;
};

} // namespace creel
