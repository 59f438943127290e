#pragma once

#include "editor/inspector/field_editor.h"

#include <QStringList>

class QTableWidget;
class QTableWidgetItem;
class QToolButton;

namespace creel {

/// A list of groups as a grid: a row for each, and a column for each field or dictionary key.
class RowsEditor : public FieldEditor {
    Q_OBJECT

public:
    /// A column that is worked out, and not edited.
    struct Figures {
        QString title;
        QStringList rows;
    };

    RowsEditor(const Field& field, Document& document);

    void fit_to(const Record& record) override;
    void show_value(const Value& value) override;
    bool is_wide() const override { return true; }
    void point_at(std::size_t item) override;
    /// They stand after the fields.
    void show_figures(std::vector<Figures> figures);

private:
    struct Column {
        Field field;
        /// Within a row.
        Path path;
        QString title;
    };

    void find_columns();
    void fill();
    void fill_cell(int row, int column);
    void fit_height();
    const Column* column_at(int column) const;
    void set_cell(int row, const Column& column, const std::optional<Value>& value);
    void pick_reference(int row, int column);
    void add_row();
    /// No offset removes it.
    void move_row(std::optional<int> offset);

    const Field& field_;
    Document& document_;
    QTableWidget* grid_;
    QToolButton* add_ = nullptr;
    std::vector<std::string> wanted_keys_;
    std::vector<Column> columns_;
    std::vector<Figures> figures_;
    Value::List rows_;
};

} // namespace creel
