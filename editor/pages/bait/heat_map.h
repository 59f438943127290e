#pragma once

#include "editor/document/document.h"
#include "editor/pages/bait/odds_panel.h"

#include <QTableView>

namespace creel {

/// A sheet of odds, shaded by size. A figure that has moved since the baseline says by how much.
class HeatMap : public QTableView {
    Q_OBJECT

public:
    explicit HeatMap(Document& document);

    /// With `is_baseline`, later sheets are compared with this one.
    void show_sheet(OddsPanel sheet, bool is_baseline);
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
