#pragma once

#include "editor/pages/page.h"
#include "editor/pages/table/column_layout.h"
#include "editor/pages/table/table_model.h"

class QLabel;
class QLineEdit;
class QTableView;

namespace creel {

/// The selected kind's records as a spreadsheet.
class TablePage : public Page {
    Q_OBJECT

public:
    explicit TablePage(Document& document);

    QString title() const override;
    std::string_view icon_name() const override { return "table"; }
    bool suits(const Selection& selection) const override { return selection.record.kind == model_->kind(); }
    bool turn_to(const Selection& selection) override;
    Selection home() const override;
    bool point_at_selected_field() override;

protected:
    void showEvent(QShowEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void set_up_view();
    QLayout* make_tool_row();
    QLayout* make_foot_row();
    void show_kind(const Kind& kind);
    void fit_columns();
    void widen_columns();
    void follow_selection();
    void after_reset();
    void update_actions();
    void show_column_menu(const QPoint& at);
    QModelIndexList selected_cells() const;
    std::vector<RecordKey> selected_records() const;
    void edit_selected(const QModelIndex& cell, const std::optional<Value>& value);
    void scale_selected();
    void paste();

    Document& document_;
    TableModel* model_;
    QTableView* view_;
    ColumnLayout columns_;
    QLineEdit* filter_;
    QLabel* summary_;
    QLabel* empty_hint_;
    QAction* add_ = nullptr;
    QAction* scale_ = nullptr;
    /// Those that need a selected cell.
    std::vector<QAction*> cell_actions_;
    int current_column_ = 0;
};

} // namespace creel
