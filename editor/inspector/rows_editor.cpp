#include "editor/inspector/rows_editor.h"

#include "content/model/id.h"
#include "editor/document/field_text.h"
#include "editor/widgets/record_picker.h"
#include "editor/widgets/theme.h"
#include "editor/widgets/widgets.h"
#include "runtime/language/text.h"

#include <QAction>
#include <QBoxLayout>
#include <QHeaderView>
#include <QScrollBar>
#include <QTableWidget>
#include <QToolButton>

#include <algorithm>

namespace creel {
namespace {

/// An inherited table comes with every field spelled out, which a file is better without.
Value without_blanks(Value row) {
    if (auto* members = row.object()) {
        std::erase_if(*members, [](const Value::Member& member) {
            return member.value.is_null() || member.value == Value("") ||
                   member.value == Value(Value::Object{});
        });
    }
    return row;
}

} // namespace

RowsEditor::RowsEditor(const Field& field, Document& document)
    : field_(field), document_(document), grid_(new QTableWidget) {
    grid_->setSelectionMode(QAbstractItemView::SingleSelection);
    grid_->setTabKeyNavigation(false);
    grid_->setWordWrap(false);
    grid_->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    grid_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    grid_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    grid_->horizontalHeader()->setMinimumSectionSize(fontMetrics().horizontalAdvance('n') * 6);
    grid_->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);

    auto* add = local_action(this, "plus-lg", tr("Add a row"), Qt::Key_Insert, [this] { add_row(); });
    add->setObjectName("add_row");
    auto* buttons = tight(new QHBoxLayout);
    buttons->addWidget(add_ = action_button(add));
    for (auto* action :
         {local_action(this, "x-lg", tr("Remove the row"), Qt::CTRL | Qt::Key_Delete,
                       [this] { move_row(std::nullopt); }),
          local_action(this, "arrow-up", tr("Move up"), Qt::ALT | Qt::Key_Up, [this] { move_row(-1); }),
          local_action(this, "arrow-down", tr("Move down"), Qt::ALT | Qt::Key_Down,
                       [this] { move_row(1); })}) {
        auto* button = action_button(action);
        button->setToolButtonStyle(Qt::ToolButtonIconOnly);
        buttons->addWidget(button);
        action->setEnabled(false);
        connect(grid_, &QTableWidget::currentCellChanged, action,
                [action](int row) { action->setEnabled(row >= 0); });
    }
    buttons->addStretch();
    local_action(grid_, "x-lg", tr("Clear"), QKeySequence::Delete, [this] {
        if (const auto* column = column_at(grid_->currentColumn());
            column != nullptr && grid_->currentRow() >= 0 && !column->field.required) {
            set_cell(grid_->currentRow(), *column, std::nullopt);
        }
    })->setShortcutContext(Qt::WidgetShortcut);
    auto* whole = tight(new QVBoxLayout(this), 2);
    whole->addWidget(grid_);
    whole->addLayout(buttons);
    setFocusProxy(grid_);

    connect(grid_, &QTableWidget::cellChanged, this, [this](int row, int column) {
        if (const auto* edited = column_at(column)) {
            set_cell(row, *edited,
                     parse_field_text(document_.content(), edited->field, grid_->item(row, column)->text()));
        }
    });
    connect(grid_, &QTableWidget::cellActivated, this, &RowsEditor::pick_reference);
    connect(grid_->horizontalScrollBar(), &QScrollBar::rangeChanged, this, &RowsEditor::fit_height);
}

void RowsEditor::fit_to(const Record& record) {
    for (const auto& part : field_.table().fields) {
        wanted_keys_ =
            part.wanted_keys != nullptr ? part.wanted_keys(document_.content(), record) : wanted_keys_;
    }
}

void RowsEditor::show_value(const Value& value) {
    rows_.clear();
    if (const auto* rows = value.list()) {
        std::ranges::transform(*rows, std::back_inserter(rows_), without_blanks);
    }
    find_columns();
    fill();
}

void RowsEditor::point_at(std::size_t item) {
    grid_->setCurrentCell(static_cast<int>(item), std::max(0, grid_->currentColumn()));
}

void RowsEditor::show_figures(std::vector<Figures> figures) {
    figures_ = std::move(figures);
    fill();
}

void RowsEditor::find_columns() {
    columns_.clear();
    for (auto part : field_.table().fields) {
        const Path path{std::string(part.key)};
        if (!std::exchange(part.is_dictionary, false)) {
            columns_.push_back({part, path, label_with_unit(document_.content(), part)});
            continue;
        }
        auto keys = wanted_keys_;
        for (const auto& row : rows_) {
            for (const auto& entry : row.members_at(part.key)) {
                if (std::ranges::count(keys, entry.key) == 0) {
                    keys.push_back(entry.key);
                }
            }
        }
        for (const auto& key : keys) {
            columns_.push_back({part, path / key, to_qt(name_from_id(key))});
        }
    }
}

void RowsEditor::fill() {
    const QSignalBlocker quiet(grid_);
    QStringList titles;
    std::ranges::transform(columns_, std::back_inserter(titles), &Column::title);
    std::ranges::transform(figures_, std::back_inserter(titles), &Figures::title);
    grid_->setRowCount(static_cast<int>(rows_.size()));
    grid_->setColumnCount(static_cast<int>(titles.size()));
    grid_->setHorizontalHeaderLabels(titles);
    for (int column = 0; column < grid_->columnCount(); ++column) {
        const auto* own = column_at(column);
        grid_->horizontalHeaderItem(column)->setToolTip(
            own != nullptr ? plain_tooltip(translated(own->field.help)) : QString());
        for (int row = 0; row < grid_->rowCount(); ++row) {
            fill_cell(row, column);
        }
    }
    fit_height();
}

void RowsEditor::fill_cell(int row, int column) {
    if (grid_->item(row, column) == nullptr) {
        grid_->setItem(row, column, new QTableWidgetItem);
    }
    auto& item = *grid_->item(row, column);
    const auto* own = column_at(column);
    const bool is_typed = own != nullptr && own->field.shape != Shape::reference;
    item.setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable |
                  (is_typed ? Qt::ItemIsEditable : Qt::NoItemFlags));
    if (own == nullptr) {
        item.setText(figures_[static_cast<std::size_t>(column) - columns_.size()].rows.value(row));
        item.setForeground(palette().link());
    } else {
        const auto* written = value_at(rows_[static_cast<std::size_t>(row)], own->path);
        const auto* shown = written != nullptr ? written : value_at(field_.table().defaults, own->path);
        item.setText(shown != nullptr ? field_text(document_.content(), own->field, *shown) : QString());
        item.setData(Qt::ForegroundRole, written != nullptr ? QVariant() : muted_colour());
    }
    const bool is_figure = own != nullptr ? own->field.bounds != Range{} : item.text().endsWith('%');
    item.setTextAlignment(Qt::AlignVCenter | (is_figure ? Qt::AlignRight : Qt::AlignLeft));
}

void RowsEditor::fit_height() {
    constexpr int most_rows = 12;
    const auto* bar = grid_->horizontalScrollBar();
    grid_->setFixedHeight(
        grid_->horizontalHeader()->sizeHint().height() +
        (std::min(grid_->rowCount(), most_rows) * grid_->verticalHeader()->defaultSectionSize()) +
        (bar->maximum() > 0 ? bar->sizeHint().height() : 0) + (2 * grid_->frameWidth()));
}

const RowsEditor::Column* RowsEditor::column_at(int column) const {
    return column >= 0 && column < std::ssize(columns_) ? &columns_[static_cast<std::size_t>(column)]
                                                        : nullptr;
}

void RowsEditor::set_cell(int row, const Column& column, const std::optional<Value>& value) {
    auto rows = rows_;
    auto& fields = rows.at(static_cast<std::size_t>(row));
    value ? set_value(fields, column.path, *value) : erase_value(fields, column.path);
    commit(rows);
}

void RowsEditor::pick_reference(int row, int column) {
    if (const auto* own = column_at(column); own != nullptr && own->field.shape == Shape::reference) {
        pick_record(add_, document_, *find_kind(own->field.refers_to), {},
                    [this, row, chosen = *own](const RecordKey& key) { set_cell(row, chosen, key.id); });
    }
}

/// A copy of the current row, unless each row is about a record.
void RowsEditor::add_row() {
    const auto insert = [this](std::size_t place, const Value& row) {
        auto rows = rows_;
        rows.insert(rows.begin() + static_cast<std::ptrdiff_t>(place), row);
        commit(rows);
        point_at(place);
        grid_->setFocus();
    };
    if (const auto& first = field_.table().fields.front(); first.shape == Shape::reference) {
        pick_record(add_, document_, *find_kind(first.refers_to), {},
                    [this, insert, &first](const RecordKey& key) {
                        insert(rows_.size(), Value::Object{{std::string(first.key), key.id}});
                    });
    } else {
        const auto place =
            grid_->currentRow() >= 0 ? static_cast<std::size_t>(grid_->currentRow()) + 1 : rows_.size();
        insert(place, place > 0 ? rows_.at(place - 1) : Value(Value::Object{}));
    }
}

void RowsEditor::move_row(std::optional<int> offset) {
    const auto row = grid_->currentRow();
    if (row < 0) {
        return;
    }
    auto rows = rows_;
    const auto target = std::clamp(row + offset.value_or(0), 0, grid_->rowCount() - 1);
    if (offset) {
        std::iter_swap(rows.begin() + row, rows.begin() + target);
    } else {
        rows.erase(rows.begin() + row);
    }
    commit(rows);
    grid_->setCurrentCell(std::min(target, grid_->rowCount() - 1), grid_->currentColumn());
}

} // namespace creel
