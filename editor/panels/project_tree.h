#pragma once

#include "editor/panels/tree_model.h"

#include <QWidget>

class QTreeView;

namespace creel {

/// Every record, by kind, with a search box.
class ProjectTree : public QWidget {
    Q_OBJECT

public:
    explicit ProjectTree(Document& document);

    QSize sizeHint() const override { return {210, 400}; }

Q_SIGNALS:
    /// By a double click, or Enter.
    void record_opened();

private:
    void show_menu(const QPoint& at);

    Document& document_;
    TreeModel* model_;
    QTreeView* view_;
};

} // namespace creel
