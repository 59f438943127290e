#pragma once

#include "editor/inspector/record_form.h"

class QLineEdit;
class QScrollArea;

namespace creel {

/// The selected record: its name, every field, and what uses it.
class Inspector : public QWidget {
    Q_OBJECT

public:
    explicit Inspector(Document& document);

    QSize sizeHint() const override { return {350, 320}; }
    /// Scrolls to the selection's field, and gives it the focus.
    void point_at_selected_field();

protected:
    void focusInEvent(QFocusEvent* event) override;

private:
    QWidget* make_header();
    QWidget* make_repair_buttons();
    void refresh();
    void show_uses(const Record& record);

    Document& document_;
    QToolButton* picture_ = nullptr;
    QLabel* title_ = nullptr;
    QLineEdit* search_ = nullptr;
    QWidget* header_;
    QWidget* repair_;
    QLabel* hint_;
    RecordForm* form_;
    Section* used_by_;
    std::vector<std::pair<RecordKey, QString>> shown_uses_;
    QScrollArea* scroller_;
    const Kind* shown_kind_ = nullptr;
};

} // namespace creel
