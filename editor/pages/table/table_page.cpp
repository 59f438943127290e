#include "editor/pages/table/table_page.h"

#include "content/model/kinds/fish.h"
#include "editor/pages/table/cell_delegate.h"
#include "editor/pages/table/cell_edits.h"
#include "editor/pages/table/record_header.h"
#include "editor/pages/table/table_files.h"
#include "editor/widgets/query_box.h"
#include "editor/widgets/record_actions.h"
#include "editor/widgets/widgets.h"
#include "runtime/language/text.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QInputDialog>
#include <QKeyEvent>
#include <QMenu>
#include <QTableView>

#include <algorithm>
#include <set>
#include <utility>

namespace creel {
namespace {

/// 0 if the user cancels.
char ask_for_decimal_mark(QWidget* parent) {
    QMessageBox box(parent);
    box.setObjectName("decimal_question");
    prepare_message(
        box, QMessageBox::Question, TablePage::tr("Which is the decimal mark?"),
        TablePage::tr(
            "A number such as 1,200 or 1.200 could be 1200 or 1.2, and no other pasted number shows which."));
    const auto* point = box.addButton(TablePage::tr("&Point: 1,200.5"), QMessageBox::AcceptRole);
    const auto* comma = box.addButton(TablePage::tr("C&omma: 1.200,5"), QMessageBox::AcceptRole);
    box.addButton(QMessageBox::Cancel);
    box.exec();
    if (box.clickedButton() == point) {
        return '.';
    }
    return box.clickedButton() == comma ? ',' : '\0';
}

} // namespace

TablePage::TablePage(Document& document)
    : document_(document), model_(new TableModel(document, this)), view_(new QTableView),
      columns_(view_, model_), filter_(new QueryBox(document, tr("Filter, such as tier=2"))),
      summary_(muted_label()), empty_hint_(muted_label()) {
    setObjectName("table_page");
    setFocusProxy(view_);
    set_up_view();
    auto* column = tight(new QVBoxLayout(this));
    column->addLayout(make_tool_row());
    column->addWidget(view_);
    column->addLayout(make_foot_row());
    empty_hint_->setAlignment(Qt::AlignCenter);
    (new QVBoxLayout(view_->viewport()))->addWidget(empty_hint_);

    connect(filter_, &QLineEdit::textChanged, model_, &TableModel::set_filter);
    connect(filter_, &QLineEdit::returnPressed, view_, qOverload<>(&QWidget::setFocus));
    connect(model_, &TableModel::cell_edited, this, &TablePage::edit_selected);
    connect(model_, &TableModel::modelReset, this, &TablePage::after_reset);
    connect(&document, &Document::selection_changed, this, &TablePage::follow_selection);
    connect(&document, &Document::opened, this, [this] { show_kind(Fish::kind()); });
    connect(&document, &Document::content_changed, this, &TablePage::widen_columns);
    show_kind(Fish::kind());
}

QString TablePage::title() const {
    return tr("Table");
}

bool TablePage::turn_to(const Selection& selection) {
    if (selection.record.kind != nullptr && !selection.record.kind->single) {
        show_kind(*selection.record.kind);
    }
    return suits(selection);
}

Selection TablePage::home() const {
    const auto row = view_->currentIndex().row();
    return {.record = row >= 0 ? model_->record(row)->key() : RecordKey{model_->kind(), {}}};
}

bool TablePage::point_at_selected_field() {
    if (document_.selected_record() && model_->row_of(document_.selection().record) < 0) {
        filter_->clear();
    }
    const auto cell = model_->index(model_->row_of(document_.selection().record),
                                    model_->column_of(document_.selection().field));
    if (cell.isValid()) {
        view_->selectionModel()->setCurrentIndex(cell, QItemSelectionModel::ClearAndSelect);
    }
    return false;
}

void TablePage::showEvent(QShowEvent* event) {
    if (const auto& selection = document_.selection(); !selection.others.empty() && !suits(selection)) {
        turn_to(selection);
    }
    fit_columns();
    Page::showEvent(event);
}

bool TablePage::eventFilter(QObject* watched, QEvent* event) {
    const auto* key = event->type() == QEvent::KeyPress ? dynamic_cast<QKeyEvent*>(event) : nullptr;
    // As in a spreadsheet, Enter moves down, also from a cell that it has just committed.
    if (key != nullptr && (key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter)) {
        QCoreApplication::postEvent(view_, new QKeyEvent(QEvent::KeyPress, Qt::Key_Down, Qt::NoModifier),
                                    Qt::LowEventPriority);
    }
    return Page::eventFilter(watched, event);
}

void TablePage::set_up_view() {
    view_->setModel(model_);
    view_->setItemDelegate(new CellDelegate(*model_, view_));
    view_->setFrameShape(QFrame::NoFrame);
    view_->setAlternatingRowColors(true);
    view_->setWordWrap(false);
    view_->setTabKeyNavigation(false);
    view_->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    view_->setContextMenuPolicy(Qt::ActionsContextMenu);
    local_action(view_, "bar-chart-line", tr("Sweep this number…"), {}, [this] {
        if (const auto cell = view_->currentIndex(); cell.isValid()) {
            Q_EMIT document_.sweep_wanted(model_->record(cell.row())->key(),
                                          model_->column(cell.column()).path);
        }
    });
    view_->installEventFilter(this);
    view_->setVerticalHeader(new RecordHeader(*model_));

    auto* header = view_->horizontalHeader();
    header->setResizeContentsPrecision(30);
    header->setSortIndicator(-1, Qt::AscendingOrder);
    header->setSortIndicatorClearable(true);
    header->setContextMenuPolicy(Qt::CustomContextMenu);
    view_->setSortingEnabled(true);
    connect(header, &QWidget::customContextMenuRequested, this, &TablePage::show_column_menu);
    local_action(view_, "chevron-down", tr("Sort or hide the column…"), Qt::ALT | Qt::Key_Down,
                 [this, header] {
                     const auto column = std::max(0, view_->currentIndex().column());
                     view_->scrollTo(view_->currentIndex());
                     show_column_menu({header->sectionViewportPosition(column), header->height()});
                 })
        ->setShortcutContext(Qt::WidgetShortcut);
    connect(header, &QHeaderView::sortIndicatorChanged, this, [header](int column) {
        header->resizeSection(column, std::max(header->sectionSize(column), header->sectionSizeHint(column)));
    });

    connect(view_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &TablePage::update_actions);
    connect(view_->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex& cell) {
                if (cell.isValid() && isVisible()) {
                    current_column_ = cell.column();
                    if (const auto& key = model_->record(cell.row())->key();
                        key != document_.selection().record) {
                        document_.select({.record = key});
                    }
                }
            });
    connect(view_, &QTableView::doubleClicked, this, [this](const QModelIndex& cell) {
        if (!model_->is_editable(cell)) {
            document_.go_to(model_->record(cell.row())->key(), model_->column(cell.column()).path);
        }
    });
}

QLayout* TablePage::make_tool_row() {
    const auto on_cells = [this](const char* icon_name, const QString& text, const QKeySequence& keys,
                                 const std::function<void()>& run) {
        auto* action = cell_actions_.emplace_back(local_action(view_, icon_name, text, keys, [run] {
            finish_typing();
            run();
        }));
        action->setShortcutContext(Qt::WidgetShortcut);
        action->setObjectName(icon_name);
        return action;
    };
    on_cells("files", tr("Copy"), QKeySequence::Copy, [this] {
        QApplication::clipboard()->setMimeData(copy_cells(*model_, selected_cells()).release());
    });
    // Rows with a header need no selected cell.
    local_action(view_, "clipboard", tr("Paste"), QKeySequence::Paste, [this] {
        paste();
    })->setShortcutContext(Qt::WidgetShortcut);
    on_cells("arrow-counterclockwise", tr("Reset to the default"), QKeySequence::Delete,
             [this] { apply_cells(*view_, document_, set_cells(*model_, selected_cells(), std::nullopt)); });
    auto* fill = on_cells("arrow-down", tr("Fill down"), Qt::CTRL | Qt::Key_D,
                          [this] { apply_cells(*view_, document_, fill_down(*model_, selected_cells())); });
    scale_ = on_cells("percent", tr("Scale…"), Qt::CTRL | Qt::Key_M, [this] { scale_selected(); });
    auto* duplicate = on_cells("files", tr("Duplicate…"), {},
                               [this] { ask_to_duplicate(this, document_, selected_records().front()); });
    auto* remove = on_cells("trash", tr("Delete…"), Qt::CTRL | Qt::Key_Delete,
                            [this] { ask_to_delete(this, document_, selected_records()); });
    add_ = local_action(view_, "plus-lg", tr("New…"), Qt::Key_Insert,
                        [this] { ask_to_add(this, document_, *model_->kind()); });
    add_->setObjectName("new_record");

    auto* row = tight(new QHBoxLayout, 2, {6, 4, 6, 4});
    for (auto* action : {add_, duplicate, remove, fill, scale_}) {
        row->addWidget(action_button(action));
    }
    filter_->setObjectName("filter");
    filter_->setMinimumWidth(11 * fontMetrics().height());
    row->addWidget(filter_, 1);
    return row;
}

QLayout* TablePage::make_foot_row() {
    auto* bring_in = local_action(view_, "download", tr("Import a spreadsheet…"), {},
                                  [this] { import_table_file(document_, this, *model_->kind()); });
    bring_in->setObjectName("import_rows");
    bring_in->setIconText(tr("Import…"));
    auto* send_out = local_action(view_, "upload", tr("Export as a spreadsheet…"), {},
                                  [this] { export_table_file(document_, this, *model_->kind()); });
    send_out->setObjectName("export_rows");
    send_out->setIconText(tr("Export…"));

    auto* row = tight(new QHBoxLayout, 2, {8, 2, 6, 2});
    row->addWidget(summary_, 1);
    row->addWidget(action_button(bring_in));
    row->addWidget(action_button(send_out));
    return row;
}

void TablePage::show_kind(const Kind& kind) {
    current_column_ = 0;
    filter_->clear();
    view_->horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    model_->show_kind(kind);
    columns_.forget_widths();
    if (isVisible()) {
        fit_columns();
    }
}

void TablePage::fit_columns() {
    columns_.fit(document_.content().records(*model_->kind()).size());
}

void TablePage::widen_columns() {
    if (!isVisible()) {
        return;
    }
    fit_columns();
    if (suits(document_.selection()) && view_->currentIndex().isValid()) {
        columns_.widen_for(view_->currentIndex().row());
    }
}

void TablePage::follow_selection() {
    if (const auto row = model_->row_of(document_.selection().record);
        suits(document_.selection()) && row != view_->currentIndex().row()) {
        view_->selectionModel()->setCurrentIndex(model_->index(row, current_column_),
                                                 QItemSelectionModel::ClearAndSelect);
    }
}

void TablePage::after_reset() {
    follow_selection();
    const auto one = translated(model_->kind()->one);
    add_->setText(tr("New %1…").arg(one));
    empty_hint_->setText(
        filter_->text().isEmpty()
            ? tr("Nothing here yet. Choose New %1 above to make the first, or import a spreadsheet.").arg(one)
        : model_->filter_fault().isEmpty() ? tr("Nothing matches the filter.")
                                           : model_->filter_fault());
    empty_hint_->setVisible(model_->rowCount() == 0);
    update_actions();
}

void TablePage::update_actions() {
    const auto ranges = view_->selectionModel()->selection();
    for (auto* action : cell_actions_) {
        action->setEnabled(!ranges.isEmpty());
    }
    bool has_numbers = false;
    for (const auto& range : ranges) {
        for (int column = range.left(); column <= range.right(); ++column) {
            has_numbers = has_numbers || model_->column(column).field->bounds != Range{};
        }
    }
    scale_->setEnabled(has_numbers);
    summary_->setText(
        tr("%1: %2 of %3 shown. Typing changes every selected cell of a column. Grey values are defaults.")
            .arg(translated(model_->kind()->many))
            .arg(model_->rowCount())
            .arg(document_.content().records(*model_->kind()).size()));
}

void TablePage::show_column_menu(const QPoint& at) {
    auto* header = view_->horizontalHeader();
    const auto column = header->logicalIndexAt(at);
    if (column < 0) {
        return;
    }
    view_->selectColumn(column);
    QMenu menu;
    for (const auto& [text, order] : {std::pair{tr("Sort &ascending"), Qt::AscendingOrder},
                                      {tr("Sort &descending"), Qt::DescendingOrder}}) {
        menu.addAction(text, this, [this, column, chosen = order] { view_->sortByColumn(column, chosen); });
    }
    menu.addAction(scale_);
    menu.addAction(tr("Hide this column"), this, [this, column] { columns_.hide(column); })
        ->setEnabled(column > 0);
    menu.addAction(tr("Show all columns"), this,
                   [this] {
                       columns_.forget_hidden();
                       fit_columns();
                   })
        ->setEnabled(header->hiddenSectionCount() > 0);
    menu.exec(header->mapToGlobal(at));
}

QModelIndexList TablePage::selected_cells() const {
    auto cells = view_->selectionModel()->selectedIndexes();
    cells.removeIf([this](const QModelIndex& cell) { return view_->isColumnHidden(cell.column()); });
    return cells;
}

std::vector<RecordKey> TablePage::selected_records() const {
    std::set<RecordKey> keys;
    for (const auto& cell : view_->selectionModel()->selectedIndexes()) {
        keys.insert(model_->record(cell.row())->key());
    }
    return {keys.begin(), keys.end()};
}

void TablePage::edit_selected(const QModelIndex& cell, const std::optional<Value>& value) {
    auto cells = selected_cells();
    cells.removeIf([&cell](const QModelIndex& other) { return other.column() != cell.column(); });
    apply_cells(*view_, document_,
                set_cells(*model_, cells.contains(cell) ? cells : QModelIndexList{cell}, value));
}

void TablePage::scale_selected() {
    bool accepted = false;
    const auto factor = QInputDialog::getDouble(this, tr("Scale"), tr("Multiply the selected numbers by:"), 1,
                                                0, 1e6, 3, &accepted, {}, 0.1);
    if (accepted) {
        apply_cells(*view_, document_, scale_cells(*model_, selected_cells(), factor));
    }
}

void TablePage::paste() {
    finish_typing();
    std::vector<int> shown;
    for (int column = 0; column < model_->columnCount(); ++column) {
        if (!view_->isColumnHidden(column)) {
            shown.push_back(column);
        }
    }
    const auto text = QApplication::clipboard()->text();
    if (text.isEmpty() || (!holds_cells(QApplication::clipboard()->mimeData()) &&
                           import_pasted_rows(document_, this, *model_->kind(), text))) {
        return;
    }
    const auto pasted = [&](char mark) { return paste_cells(*model_, selected_cells(), shown, text, mark); };
    auto edit = pasted(0);
    if (!edit && (pasted('.') || pasted(','))) {
        const auto mark = ask_for_decimal_mark(this);
        if (mark == 0) {
            return;
        }
        edit = pasted(mark);
    } else if (!edit) {
        // A fault that no decimal mark mends.
        edit = pasted('.');
    }
    if (edit) {
        apply_cells(*view_, document_, *edit);
    } else {
        show_failure(this, tr("Nothing was pasted."), {.message = edit.error()});
    }
}

} // namespace creel
