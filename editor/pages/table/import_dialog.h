#pragma once

#include "content/exchange/table/table_import.h"
#include "editor/document/document.h"
#include "editor/pages/table/table_source.h"
#include "editor/widgets/latest_job.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QListWidget;
class QProgressBar;

namespace creel {

class ChangeModel;
class ColumnList;
class CellView;
class ValueList;

/// Maps a table's columns to fields, and shows what importing it would change. It applies nothing itself.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    /// `book` is what the source gives, or null if its encoding has yet to be chosen.
    ImportDialog(const Document& document, const Kind& kind, TableSource source,
                 std::shared_ptr<const Workbook> book, QWidget* parent);

    /// Never empty once the dialog is accepted.
    const Edit& edit() const { return imported_.edit; }

private:
    QComboBox* make_kinds();
    QComboBox* make_encodings();
    QLayout* make_choices();
    QWidget* make_settings();
    QWidget* make_panes();
    QLayout* make_foot();
    void work_out();
    void show_odds();
    void show_outcome();
    QString outcome_words() const;

    const Document& document_;
    const Kind* kind_;
    TableSource source_;
    /// Null while the source has to be read again, or cannot be.
    std::shared_ptr<const Workbook> book_;
    ImportOptions options_;
    TableImport imported_;
    QComboBox* sheets_;
    QLabel* sheets_label_;
    ColumnList* columns_;
    ValueList* fixed_values_;
    ValueList* replacements_;
    CellView* cells_;
    ChangeModel* changes_;
    QListWidget* problems_;
    QLabel* outcome_;
    QProgressBar* progress_;
    QCheckBox* skip_;
    QPushButton* confirm_ = nullptr;
    /// Last, so that it ends before what it reads does.
    LatestJob job_;
};

} // namespace creel
