#include "editor/pages/table/import_dialog.h"

#include "editor/common/icons.h"
#include "editor/common/widgets.h"
#include "editor/pages/table/change_model.h"
#include "editor/pages/table/column_list.h"
#include "runtime/view/text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QHeaderView>
#include <QListWidget>
#include <QProgressBar>
#include <QSplitter>
#include <QTimer>
#include <QTreeView>

#include <array>

namespace creel {
namespace {

QWidget* titled_pane(const QString& title, QWidget* view) {
    auto* pane = new QWidget;
    auto* label = plain_label(title);
    set_bold(*label, true);
    view->setAccessibleName(title);
    auto* column = tight(new QVBoxLayout(pane), 4);
    column->addWidget(label);
    column->addWidget(view, 1);
    return pane;
}

} // namespace

ImportDialog::ImportDialog(const Document& document, const Kind& kind, Workbook book, QWidget* parent)
    : QDialog(parent), document_(document), kind_(&kind), book_(std::move(book)),
      sheets_(new QComboBox(this)), columns_(new ColumnList), changes_(new ChangeModel(this)),
      problems_(new QListWidget), outcome_(plain_label()), progress_(new QProgressBar),
      skip_(new QCheckBox(tr("&Skip the rows with errors"))) {
    setObjectName("import_table_dialog");
    setWindowTitle(tr("Import %1").arg(QFileInfo(book_.file).fileName()));
    auto* column = new QVBoxLayout(this);
    column->setSpacing(10);
    column->addLayout(make_choices());
    column->addWidget(make_panes(), 1);
    column->addLayout(make_foot());
    resize(1120, 600);

    connect(columns_, &ColumnList::chosen, this, [this](std::size_t place, const TableColumn* target) {
        options_.columns[place] = target;
        options_.sheet = imported_.layout.sheet;
        work_out();
    });
    // A change on disk may load while the dialog is open.
    connect(&document, &Document::content_changed, this, &ImportDialog::work_out);
    work_out();
}

QLayout* ImportDialog::make_choices() {
    auto* kinds = new QComboBox;
    kinds->setObjectName("kind");
    for (const auto* kind : all_kinds()) {
        kinds->addItem(icon(kind->icon), translated(kind->many));
        kinds->setCurrentIndex(kind == kind_ ? kinds->count() - 1 : kinds->currentIndex());
    }
    kinds->setMaxVisibleItems(kinds->count());
    connect(kinds, &QComboBox::activated, this, [this](int index) {
        if (const auto* kind = all_kinds()[static_cast<std::size_t>(index)];
            std::exchange(kind_, kind) != kind) {
            options_.columns.clear();
            columns_->setEnabled(false);
            work_out();
        }
    });

    sheets_->setObjectName("sheet");
    for (const auto& sheet : book_.sheets) {
        const auto name = to_qt(sheet.name).left(40);
        sheets_->addItem(sheet.hidden ? tr("%1 (hidden)").arg(name) : name);
    }
    connect(sheets_, &QComboBox::activated, this, [this](int index) {
        options_.sheet = index;
        options_.columns.clear();
        columns_->setEnabled(false);
        work_out();
    });

    auto* marks = new QComboBox;
    marks->setObjectName("decimal_mark");
    marks->addItems({tr("As the numbers show"), tr("Point: 1,200.5"), tr("Comma: 1.200,5")});
    connect(marks, &QComboBox::activated, this, [this](int index) {
        options_.decimal_mark = std::array{'\0', '.', ','}.at(static_cast<std::size_t>(index));
        work_out();
    });

    auto* row = tight(new QHBoxLayout, 6);
    for (const auto& [title, box] :
         {std::pair{tr("Import &as:"), kinds}, {tr("S&heet:"), sheets_}, {tr("&Decimal mark:"), marks}}) {
        if (box->count() < 2) {
            box->hide();
            continue;
        }
        auto* label = new QLabel(title);
        label->setBuddy(box);
        row->addWidget(label);
        row->addWidget(box);
        row->addSpacing(16);
    }
    row->addStretch();
    return row;
}

QWidget* ImportDialog::make_panes() {
    auto* preview = new QTreeView;
    preview->setObjectName("changes");
    preview->setModel(changes_);
    preview->setRootIsDecorated(false);
    preview->setUniformRowHeights(true);
    preview->setAlternatingRowColors(true);
    preview->setIconSize({14, 14});
    const auto letter = fontMetrics().horizontalAdvance('n');
    for (int section = 0; const int letters : {19, 17, 12}) {
        preview->header()->resizeSection(section++, letter * letters);
    }
    problems_->setObjectName("import_problems");
    problems_->setWordWrap(true);
    problems_->setSpacing(3);
    problems_->setIconSize({16, 16});
    problems_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    auto* right = new QSplitter(Qt::Vertical);
    right->addWidget(titled_pane(tr("Changes"), preview));
    right->addWidget(titled_pane(tr("Problems"), problems_));
    right->setSizes({320, 170});
    auto* panes = new QSplitter;
    panes->addWidget(titled_pane(tr("Columns"), columns_));
    panes->addWidget(right);
    panes->setSizes({400, 700});
    for (auto* splitter : {right, panes}) {
        splitter->setChildrenCollapsible(false);
        splitter->setHandleWidth(10);
    }
    return panes;
}

QLayout* ImportDialog::make_foot() {
    outcome_->setObjectName("outcome");
    progress_->setMaximumWidth(160);
    progress_->hide();
    auto* ticks = new QTimer(this);
    ticks->callOnTimeout(this, [this] {
        progress_->setVisible(job_.is_running());
        progress_->setValue(static_cast<int>(100 * job_.progress()));
    });
    ticks->start(200);

    skip_->setObjectName("skip_bad_rows");
    connect(skip_, &QCheckBox::toggled, this, [this](bool skips) {
        options_.skip_bad_rows = skips;
        work_out();
    });
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    confirm_ = buttons->addButton(tr("Import"), QDialogButtonBox::AcceptRole);
    confirm_->setObjectName("import");
    // Or Enter would go to Cancel for good, the first time that Import is disabled.
    buttons->button(QDialogButtonBox::Cancel)->setAutoDefault(false);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* row = tight(new QHBoxLayout, 16);
    row->addWidget(outcome_, 1);
    row->addWidget(progress_);
    row->addWidget(skip_);
    row->addWidget(buttons);
    return row;
}

void ImportDialog::work_out() {
    confirm_->setEnabled(false);
    outcome_->setText(tr("Working out the changes…"));
    job_.start([this, content = document_.content(), kind = kind_,
                options = options_](const Progress& progress) -> std::function<void()> {
        struct Preview {
            TableImport imported;
            Snapshot after;
            std::vector<ChangeModel::Row> rows;
        };
        const auto preview = std::make_shared<Preview>();
        preview->imported = import_table(content, *kind, book_, options, progress).value_or(TableImport());
        preview->after = content.with(preview->imported.edit);
        preview->rows = ChangeModel::rows_of(preview->imported.edit);
        return [this, content, preview] {
            imported_ = std::move(preview->imported);
            changes_->show(content, preview->after, std::move(preview->rows));
            show_outcome();
        };
    });
}

void ImportDialog::show_outcome() {
    sheets_->setCurrentIndex(static_cast<int>(imported_.layout.sheet));
    columns_->show_columns(*kind_, imported_.layout.columns);
    columns_->setEnabled(true);
    problems_->clear();
    for (const auto& finding : imported_.findings) {
        new QListWidgetItem(severity_icon(finding.severity), translated(finding.message).simplified(),
                            problems_);
    }
    problems_->parentWidget()->setVisible(!imported_.findings.empty());
    skip_->setEnabled(imported_.bad_rows > 0);
    confirm_->setEnabled(!imported_.is_blocked() && !imported_.edit.empty());
    confirm_->setDefault(true);
    outcome_->setText(outcome_words());
}

QString ImportDialog::outcome_words() const {
    if (imported_.is_blocked() && (imported_.bad_rows == 0 || options_.skip_bad_rows)) {
        return tr("Nothing can be imported until the errors are mended.");
    }
    auto words = tr("%1 new, %2 changed, %3 unchanged.")
                     .arg(imported_.added)
                     .arg(imported_.changed)
                     .arg(imported_.unchanged);
    if (imported_.bad_rows > 0) {
        words += ' ' + (options_.skip_bad_rows ? tr("Rows skipped: %1.")
                                               : tr("Rows with errors: %1. Mend the table, or skip them."))
                           .arg(imported_.bad_rows);
    }
    return words;
}

} // namespace creel
