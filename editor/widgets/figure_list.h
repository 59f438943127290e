#pragma once

#include "runtime/analysis/bots/totals.h"

#include <QCoreApplication>
#include <QTreeWidget>

namespace creel {

/// Rows of figures to read. The first column takes the spare width.
class FigureList : public QTreeWidget {
    Q_DECLARE_TR_FUNCTIONS(FigureList)

public:
    FigureList(const QString& name, const QStringList& columns);

    /// A `share` from 0 to 1 is drawn as a bar behind the first cell.
    QTreeWidgetItem* add_row(const QStringList& cells, double share = 0);
    /// Writes how far a figure moved. A move that chance could explain is grey.
    static void show_change(QTreeWidgetItem& row, int column, Metric metric, const Estimate& before,
                            const Estimate& after);
};

} // namespace creel
