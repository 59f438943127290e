#pragma once

#include "editor/window/help/manual.h"

#include <QCoreApplication>
#include <QWidget>

class QLineEdit;
class QTreeWidget;

namespace creel {

class ManualView;

/// The manual, beside its contents, which a search narrows.
class ManualWindow : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ManualWindow)

public:
    explicit ManualWindow(QWidget* parent = nullptr);

    /// Brings the window to the front, at a topic.
    void open(const Topic& topic);

private:
    QLayout* make_tool_row();
    void list_contents();
    void search();
    void follow_view();

    QLineEdit* query_;
    QTreeWidget* contents_;
    QWidget* no_match_;
    ManualView* view_;
};

} // namespace creel
