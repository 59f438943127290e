#include "editor/pages/table/import_dialog.h"

#include "editor/pages/table/cell_view.h"
#include "editor/pages/table/change_model.h"
#include "editor/pages/table/column_list.h"
#include "editor/pages/table/value_list.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/widgets.h"
#include "runtime/language/text.h"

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

struct ImportPreview {
    std::shared_ptr<const Workbook> book;
    TableImport imported;
    Snapshot after;
    std::vector<ChangeModel::Row> rows;
};

/// It reads the source if `book` is null.
ImportPreview preview_of(const Snapshot& content, const Kind& kind, const TableSource& source,
                         std::shared_ptr<const Workbook> book, ImportOptions options,
                         const Progress& progress) {
    if (!book) {
        auto read = source.read();
        if (!read) {
            return {.imported = {.findings = read.error().findings}, .after = content};
        }
        book = std::make_shared<Workbook>(std::move(*read));
    }
    // Another encoding may give fewer tables.
    if (options.sheet >= book->sheets.size()) {
        options.sheet.reset();
    }
    ImportPreview preview{book,
                          import_table(content, kind, *book, options, progress).value_or(TableImport())};
    preview.after = content.with(preview.imported.edit);
    preview.rows = ChangeModel::rows_of(content, preview.imported.edit);
    return preview;
}

} // namespace

ImportDialog::ImportDialog(const Document& document, const Kind& kind, TableSource source,
                           std::shared_ptr<const Workbook> book, QWidget* parent)
    : QDialog(parent), document_(document), kind_(&kind), source_(std::move(source)), book_(std::move(book)),
      sheets_(new QComboBox(this)), sheets_label_(new QLabel(tr("S&heet:"), this)), columns_(new ColumnList),
      fixed_values_(new ValueList(ValueList::Sort::fixed_values, {document.content(), kind})),
      replacements_(new ValueList(ValueList::Sort::replacements, {document.content(), kind})),
      cells_(new CellView), changes_(new ChangeModel(this)), problems_(new QListWidget),
      outcome_(plain_label()), progress_(new QProgressBar),
      skip_(new QCheckBox(tr("&Skip the rows with errors"))) {
    setObjectName("import_table_dialog");
    setWindowTitle(tr("Import %1").arg(QFileInfo(source_.file).fileName()));
    auto* column = new QVBoxLayout(this);
    column->setSpacing(10);
    column->addLayout(make_choices());
    column->addWidget(make_panes(), 1);
    column->addLayout(make_foot());
    resize(1120, 680);

    connect(columns_, &ColumnList::chosen, this, [this](std::size_t place, const TableColumn* target) {
        options_.columns[place] = target;
        options_.sheet = imported_.layout.sheet;
        work_out();
    });
    connect(cells_, &CellView::mended, this, [this](int line, std::size_t place, const QString& text) {
        source_.mends[{imported_.layout.sheet, line, place}] = text.toStdString();
        book_ = nullptr;
        work_out();
    });
    // A change on disk may load while the dialog is open.
    connect(&document, &Document::content_changed, this, &ImportDialog::work_out);
    show_odds();
    work_out();
}

QComboBox* ImportDialog::make_kinds() {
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
            fixed_values_->show_kind({document_.content(), *kind});
            replacements_->show_kind({document_.content(), *kind});
            columns_->setEnabled(false);
            work_out();
        }
    });
    return kinds;
}

QComboBox* ImportDialog::make_encodings() {
    auto* encodings = new QComboBox(this);
    encodings->setObjectName("encoding");
    encodings->addItem("UTF-8");
    for (const auto& [name, use] : {std::pair{"Windows-1252", tr("Western European")},
                                    {"Windows-1250", tr("Central European")},
                                    {"Windows-1251", tr("Cyrillic")},
                                    {"Windows-1253", tr("Greek")},
                                    {"Windows-1254", tr("Turkish")},
                                    {"macintosh", tr("Western European")},
                                    {"CP932", tr("Japanese")},
                                    {"Shift_JIS", tr("Japanese")},
                                    {"GB18030", tr("Simplified Chinese")},
                                    {"Big5", tr("Traditional Chinese")},
                                    {"CP949", tr("Korean")}}) {
        encodings->addItem(QStringLiteral("%1 (%2)").arg(name, use));
    }
    encodings->addItems({"UTF-16LE", "UTF-16BE"});
    encodings->setMaxVisibleItems(encodings->count());
    encodings->setEditable(true);
    encodings->setInsertPolicy(QComboBox::NoInsert);
    encodings->setToolTip(tr("Choose the encoding in which the letters come out right, or type its name."));
    connect(encodings, &QComboBox::currentTextChanged, this, [this](const QString& text) {
        source_.encoding = text.trimmed().section(' ', 0, 0).toStdString();
        book_ = nullptr;
        work_out();
    });
    return encodings;
}

QLayout* ImportDialog::make_choices() {
    sheets_->setObjectName("sheet");
    sheets_->setPlaceholderText(tr("Choose one"));
    set_width_in_letters(*sheets_, 14);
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

    auto* no_header = new QCheckBox(tr("&No header row"));
    no_header->setObjectName("no_header");
    connect(no_header, &QCheckBox::toggled, this, [this](bool has_none) {
        options_.has_header = !has_none;
        work_out();
    });

    auto* row = tight(new QHBoxLayout, 6);
    const auto add = [row](QLabel* label, QComboBox* box) {
        label->setBuddy(box);
        label->setContentsMargins(row->count() > 0 ? 12 : 0, 0, 0, 0);
        row->addWidget(label);
        row->addWidget(box);
    };
    add(new QLabel(tr("Import &as:")), make_kinds());
    add(sheets_label_, sheets_);
    if (source_.is_text_file) {
        add(new QLabel(tr("&Encoding:")), make_encodings());
    }
    add(new QLabel(tr("&Decimal mark:")), marks);
    row->addSpacing(12);
    row->addWidget(no_header);
    row->addStretch();
    return row;
}

QWidget* ImportDialog::make_settings() {
    connect(fixed_values_, &ValueList::line_wanted, this, [this] { fixed_values_->add_line({}); });
    connect(replacements_, &ValueList::line_wanted, this,
            [this] { replacements_->add_line(cells_->selected_text()); });
    auto* settings = new QWidget;
    auto* column = tight(new QVBoxLayout(settings), 8);
    column->addWidget(titled_pane(tr("Columns"), columns_), 1);
    for (auto* list : {fixed_values_, replacements_}) {
        connect(list, &ValueList::changed, this, &ImportDialog::work_out);
        column->addWidget(list);
    }
    return settings;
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
    connect(problems_, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0) {
            cells_->point_at(imported_.findings[static_cast<std::size_t>(row)].line);
        }
    });

    auto* right = new QSplitter(Qt::Vertical);
    right->addWidget(titled_pane(tr("Table (type over a cell to mend it for this import)"), cells_));
    right->addWidget(titled_pane(tr("Changes"), preview));
    right->addWidget(titled_pane(tr("Problems"), problems_));
    right->setSizes({210, 210, 150});
    auto* panes = new QSplitter;
    panes->addWidget(make_settings());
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
    options_.replacements = replacements_->lines();
    options_.fixed_values.clear();
    for (const auto& line : fixed_values_->lines()) {
        options_.fixed_values.push_back({line.target, line.value});
    }
    job_.start([this, content = document_.content(), kind = kind_, source = source_, book = book_,
                options = options_](const Progress& progress) -> std::function<void()> {
        const auto preview =
            std::make_shared<ImportPreview>(preview_of(content, *kind, source, book, options, progress));
        return [this, content, preview] {
            book_ = preview->book;
            imported_ = std::move(preview->imported);
            changes_->show(content, preview->after, std::move(preview->rows));
            show_odds();
            show_outcome();
        };
    });
}

void ImportDialog::show_odds() {
    sheets_->clear();
    for (const auto& sheet : book_ ? std::span(book_->sheets) : std::span<const TableSheet>()) {
        const auto name = to_qt(sheet.name).left(40);
        sheets_->addItem(sheet.hidden ? tr("%1 (hidden)").arg(name) : name);
    }
    sheets_->setCurrentIndex(imported_.layout.is_sheet_in_doubt ? -1
                                                                : static_cast<int>(imported_.layout.sheet));
    sheets_->setVisible(sheets_->count() > 1);
    sheets_label_->setVisible(sheets_->count() > 1);
}

void ImportDialog::show_outcome() {
    cells_->show_sheet(book_, imported_);
    columns_->show_columns({document_.content(), *kind_}, imported_.layout.columns);
    columns_->setEnabled(true);
    problems_->setCurrentRow(-1);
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
                                               : tr("Rows with errors: %1. Mend their cells, or skip them."))
                           .arg(imported_.bad_rows);
    }
    return words;
}

} // namespace creel
