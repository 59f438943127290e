#pragma once

#include "editor/document/document.h"

#include <QTreeWidget>

class QLabel;

namespace creel {

/// The findings. A click goes to the field, and a click on a quick fix applies it.
class ProblemsPanel : public QTreeWidget {
    Q_OBJECT

public:
    enum Column : std::uint8_t { message_column, place_column, fix_column };

    explicit ProblemsPanel(Document& document);

    QSize sizeHint() const override { return {600, 96}; }

Q_SIGNALS:
    /// For one that has inputs.
    void play_wanted(const creel::Finding& finding);

protected:
    void changeEvent(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    /// Ignored: the first click may have applied a fix, and put another under the pointer.
    void mouseDoubleClickEvent(QMouseEvent* /*event*/) override {}

private:
    void refresh();
    void fill(QTreeWidgetItem& row, const Finding& finding) const;
    QString place_of(const Finding& finding) const;
    void go_to(int row);
    void fix(int row);

    Document& document_;
    /// Those that the rows stand for.
    Findings shown_;
    QLabel* all_clear_;
    bool is_second_click_ = false;
};

/// `2 errors, 1 warning`, not counting notes and drafts.
QString summarise(const Findings& findings);

} // namespace creel
