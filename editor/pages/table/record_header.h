#pragma once

#include "editor/pages/table/table_model.h"

#include <QHeaderView>

namespace creel {

/// The table's left edge, which stays put as it scrolls: each record's thumbnail and id.
class RecordHeader : public QHeaderView {
public:
    explicit RecordHeader(const TableModel& model);

protected:
    void paintSection(QPainter* painter, const QRect& area, int row) const override;

private:
    const TableModel& model_;
};

} // namespace creel
