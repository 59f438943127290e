#pragma once

#include "editor/document/document.h"
#include "editor/pages/bait/odds_table.h"

#include <QTableView>

namespace creel {

/// A table of odds, shaded by size. A figure that has moved since the baseline says by how much.
class HeatMap : public QTableView {
    Q_OBJECT

public:
    explicit HeatMap(Document& document);

    /// With `is_baseline`, later tables are compared with this one.
    void show_table(OddsTable table, bool is_baseline);
    /// Marks the bait's column, and brings it into view. Empty for a bare hook.
    void point_at(const std::string& bait);

Q_SIGNALS:
    void bait_chosen(const std::string& bait);

private:
    class Model;

    void fit_columns();

    Model* model_;
};

} // namespace creel
