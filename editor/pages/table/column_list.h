#pragma once

#include "content/exchange/table/layout/table_layout.h"

#include <QStringListModel>
#include <QTreeWidget>

namespace creel {

/// A sheet's columns, each with a box that says which field it is.
class ColumnList : public QTreeWidget {
    Q_OBJECT

public:
    ColumnList();

    /// The boxes stay, with the focus, while the kind and the columns do.
    void show_columns(const ProjectKind& kind, std::vector<SheetColumn> columns);

Q_SIGNALS:
    /// Null skips the column.
    void chosen(std::size_t place, const creel::TableColumn* target);

private:
    void rebuild(const std::vector<SheetColumn>& columns);

    std::span<const TableColumn> choices_;
    const Table* fields_ = nullptr;
    QStringList shown_;
    QStringListModel targets_;
};

} // namespace creel
