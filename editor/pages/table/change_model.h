#pragma once

#include "content/exchange/table/cells/columns.h"
#include "content/model/snapshot.h"

#include <QAbstractTableModel>

namespace creel {

/// An edit as rows: one for each new record, and one for each field that changes in the others.
class ChangeModel : public QAbstractTableModel {
    Q_OBJECT

public:
    struct Row {
        Change change;
        /// Null for a new record.
        const TableColumn* column = nullptr;
    };

    using QAbstractTableModel::QAbstractTableModel;

    /// Changed records come first, since there an import overwrites something. Any thread may call it.
    static std::vector<Row> rows_of(const Snapshot& content, const Edit& edit);
    void show(Snapshot before, Snapshot after, std::vector<Row> rows);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& cell, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QString text(const Row& row, int column) const;

    Snapshot before_;
    Snapshot after_;
    std::vector<Row> rows_;
};

/// `Tile fight › Stamina`, or `Depth › Min`.
QString column_label(const Table& table, const TableColumn& column);

} // namespace creel
