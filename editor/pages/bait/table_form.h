#pragma once

#include "editor/inspector/field_row.h"
#include "editor/inspector/rows_editor.h"

#include <QCoreApplication>
#include <QScrollArea>

class QBoxLayout;
class QLabel;

namespace creel {

/// A few fields with worked-out figures beside them, each of which may be another record's.
class TableForm : public QScrollArea {
protected:
    explicit TableForm(Document& document);

    Document& document() const { return document_; }
    QBoxLayout& column() { return *column_; }
    FieldRow* add_row(const Kind& kind, const Path& path);
    /// Null hides the row.
    void show_row(FieldRow& row, const RecordPtr& record, std::vector<RowsEditor::Figures> figures = {});

private:
    void show_findings();

    Document& document_;
    QBoxLayout* column_;
    std::map<FieldRow*, RecordKey> owners_;
};

/// A percentage for each chance, times `share`.
QStringList percents(const std::vector<double>& chances, double share = 1);

} // namespace creel
