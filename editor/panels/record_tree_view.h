#pragma once

#include "editor/panels/tree_model.h"

#include <QTreeView>

namespace creel {

/// The tree's rows. It keeps their selection and the document's the same.
class RecordTreeView : public QTreeView {
public:
    RecordTreeView(Document& document, TreeModel& model);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void startDrag(Qt::DropActions actions) override;

private:
    void follow_selection();
    void tell_selection();

    Document& document_;
    TreeModel& model_;
    bool is_in_step_ = false;
    /// The document hears of a click only at its end, so that a drag can go to the record that is on show.
    bool is_pressed_ = false;
};

} // namespace creel
