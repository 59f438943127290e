#pragma once

#include "content/exchange/table/table_import.h"
#include "editor/common/latest_job.h"
#include "editor/document/document.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QListWidget;
class QProgressBar;

namespace creel {

class ChangeModel;
class ColumnList;

/// Maps a table's columns to fields, and shows what importing it would change. It applies nothing itself.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    ImportDialog(const Document& document, const Kind& kind, Workbook book, QWidget* parent);

    /// Never empty once the dialog is accepted.
    const Edit& edit() const { return imported_.edit; }

private:
    QLayout* make_choices();
    QWidget* make_panes();
    QLayout* make_foot();
    void work_out();
    void show_outcome();
    QString outcome_words() const;

    const Document& document_;
    const Kind* kind_;
    const Workbook book_;
    ImportOptions options_;
    TableImport imported_;
    QComboBox* sheets_;
    ColumnList* columns_;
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
