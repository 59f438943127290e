#pragma once

#include "content/model/snapshot.h"

#include <QComboBox>

namespace creel {

/// A drop-down of one kind's records, after an entry for none of them.
class IdBox : public QComboBox {
public:
    IdBox(const QString& name, QString none);

    /// Keeps the choice, if that is still there.
    void show_records(std::span<const RecordPtr> records);
    /// Empty for none.
    std::string id() const { return currentData().toString().toStdString(); }
    void choose(const std::string& id);

private:
    QString none_;
};

} // namespace creel
