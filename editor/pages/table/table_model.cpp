#include "editor/pages/table/table_model.h"

#include "content/exchange/records/query.h"
#include "content/exchange/table/cells/columns.h"
#include "content/model/json/shown_value.h"
#include "editor/document/field_text.h"
#include "editor/widgets/theme.h"
#include "editor/widgets/widgets.h"
#include "runtime/language/text.h"

#include <QApplication>

#include <algorithm>
#include <unordered_map>

namespace creel {
namespace {

bool is_numeric(const Field& field) {
    return field.bounds != Range{} && !field.is_dictionary;
}

bool is_checkbox(const Field& field) {
    return field.shape == Shape::flag && !field.is_list;
}

} // namespace

TableModel::TableModel(Document& document, QObject* parent)
    : QAbstractTableModel(parent), document_(document) {
    connect(&document, &Document::content_changed, this, &TableModel::follow_content);
    connect(&document, &Document::findings_changed, this, &TableModel::repaint_all);
}

void TableModel::show_kind(const Kind& kind) {
    beginResetModel();
    kind_ = &kind;
    columns_.clear();
    add_columns(content().table(kind), {});
    // Long text would push the figures out of sight.
    std::ranges::stable_partition(
        columns_, [](const Column& column) { return column.field->style != TextStyle::paragraph; });
    sort_column_ = -1;
    reload_rows();
    endResetModel();
}

void TableModel::set_filter(const QString& query) {
    beginResetModel();
    filter_ = query;
    reload_rows();
    endResetModel();
}

int TableModel::row_of(const RecordKey& key) const {
    const auto found = std::ranges::find(rows_, key, &Record::key);
    return found == rows_.end() ? -1 : static_cast<int>(found - rows_.begin());
}

int TableModel::column_of(const Path& field) const {
    const auto found = std::ranges::find_if(
        columns_, [&field](const Column& column) { return field.starts_with(column.path); });
    return found == columns_.end() ? -1 : static_cast<int>(found - columns_.begin());
}

Value TableModel::value(const QModelIndex& cell) const {
    return shown_value(content(), *record(cell.row()), column(cell.column()).path);
}

bool TableModel::is_editable(const QModelIndex& cell) const {
    return cell.isValid() && !record(cell.row())->is_broken() && !column(cell.column()).field->has_parts();
}

QString TableModel::longest_text(int index) const {
    constexpr std::size_t most_read = 200;
    const auto& [path, field] = column(index);
    QString longest;
    bool has_default = false;
    for (const auto& row :
         std::span(rows_).first(is_checkbox(*field) ? 0 : std::min(most_read, rows_.size()))) {
        if (value_at(row->written(), path) != nullptr || !std::exchange(has_default, true)) {
            longest = std::ranges::max(longest, text(*row, column(index)), {}, &QString::size);
        }
    }
    return longest;
}

int TableModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

int TableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(columns_.size());
}

QVariant TableModel::data(const QModelIndex& cell, int role) const {
    const auto& shown = *record(cell.row());
    const auto& [path, field] = column(cell.column());
    const auto* problem = role == Qt::BackgroundRole || role == Qt::ToolTipRole ? finding(cell) : nullptr;
    if (problem != nullptr) {
        return role == Qt::ToolTipRole ? QVariant(plain_tooltip(translated(problem->message)))
                                       : with_alpha(severity_colour(problem->severity), 60);
    }
    if (shown.is_broken()) {
        return role == Qt::DisplayRole && cell.column() == 0 ? tr("(cannot be read)") : QVariant();
    }
    switch (role) {
    case Qt::DisplayRole:
        return is_checkbox(*field) ? QVariant() : text(shown, column(cell.column())).simplified();
    case Qt::EditRole:
        return text(shown, column(cell.column()));
    case Qt::CheckStateRole:
        return is_checkbox(*field) ? QVariant(value(cell) == Value(true) ? Qt::Checked : Qt::Unchecked)
                                   : QVariant();
    case Qt::DecorationRole:
        return field->shape == Shape::colour && !value(cell).is_null()
                   ? QVariant(QColor(number_text(value(cell))))
                   : QVariant();
    case Qt::ForegroundRole:
        return cell.column() > 0 && value_at(shown.written(), path) == nullptr ? QVariant(muted_colour())
                                                                               : QVariant();
    case Qt::TextAlignmentRole:
        return QVariant::fromValue(Qt::AlignVCenter | (is_numeric(*field) ? Qt::AlignRight : Qt::AlignLeft));
    default:
        return {};
    }
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Vertical || section < 0 || section >= columnCount()) {
        return {};
    }
    const auto& [path, field] = column(section);
    if (role == Qt::ToolTipRole) {
        return plain_tooltip(path_label(content().table(*kind_), path) + '\n' + translated(field->help));
    }
    // On two lines, so that columns of short figures can be narrow.
    auto label = label_with_unit(content(), *field);
    if (const auto space = label.lastIndexOf(' '); space > 0) {
        label[space] = '\n';
    }
    return role == Qt::DisplayRole ? label : QVariant();
}

Qt::ItemFlags TableModel::flags(const QModelIndex& cell) const {
    const auto basic = QAbstractTableModel::flags(cell);
    if (!is_editable(cell)) {
        return basic;
    }
    return basic | (is_checkbox(*column(cell.column()).field) ? Qt::ItemIsUserCheckable : Qt::ItemIsEditable);
}

bool TableModel::setData(const QModelIndex& cell, const QVariant& typed, int role) {
    Q_EMIT cell_edited(cell,
                       role == Qt::CheckStateRole
                           ? Value(typed.toInt() == Qt::Checked)
                           : parse_field_text(content(), *column(cell.column()).field, typed.toString()));
    return true;
}

void TableModel::sort(int column, Qt::SortOrder order) {
    beginResetModel();
    sort_column_ = column;
    sort_order_ = order;
    reload_rows();
    endResetModel();
}

void TableModel::add_columns(const Table& table, const Path& path) {
    for (const auto& field : table.fields) {
        if (field.has_parts() && !field.is_list && !field.painted) {
            add_columns(field.table(), path / field.key);
        } else if (!field.internal) {
            columns_.push_back({path / field.key, &field});
        }
    }
}

void TableModel::follow_content() {
    if (kind_ == nullptr) {
        return;
    }
    if (ProjectKind(shown_, *kind_) != ProjectKind(content(), *kind_)) {
        show_kind(*kind_);
        return;
    }
    const auto same_id = [](const RecordPtr& first, const RecordPtr& second) {
        return first == second || first->id() == second->id();
    };
    if (!std::ranges::equal(shown_.records(*kind_), content().records(*kind_), same_id)) {
        set_filter(filter_);
        return;
    }
    std::unordered_map<const Record*, RecordPtr> renewed;
    for (auto before = shown_.records(*kind_).begin(); const auto& after : content().records(*kind_)) {
        if (*before != after) {
            renewed.emplace(before->get(), after);
        }
        ++before;
    }
    for (auto& row : rows_) {
        if (const auto found = renewed.find(row.get()); found != renewed.end()) {
            row = found->second;
        }
    }
    shown_ = content();
    repaint_all();
}

void TableModel::repaint_all() {
    if (!rows_.empty()) {
        Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
        Q_EMIT headerDataChanged(Qt::Vertical, 0, rowCount() - 1);
    }
}

void TableModel::reload_rows() {
    shown_ = content();
    const auto query = Query::parse(shown_, filter_, kind_);
    filter_fault_ = query ? QString() : translated(query.error());
    rows_ =
        query && kind_ != nullptr ? query->matches_among(shown_.records(*kind_)) : std::vector<RecordPtr>();
    sort_rows();
}

void TableModel::sort_rows() {
    if (sort_column_ < 0 || sort_column_ >= columnCount()) {
        return;
    }
    using Key = std::tuple<Decimal, Decimal, QString>;
    const auto& by = column(sort_column_);
    std::vector<std::pair<Key, RecordPtr>> keyed;
    for (const auto& record : rows_) {
        const auto shown = shown_value(content(), *record, by.path);
        const auto ends = shown.range().value_or(Range{shown.decimal().value_or(Decimal{}), {}});
        keyed.emplace_back(
            Key{ends.min, ends.max, is_numeric(*by.field) ? QString() : text(*record, by).toCaseFolded()},
            record);
    }
    std::ranges::stable_sort(keyed, [this](const auto& first, const auto& second) {
        return sort_order_ == Qt::AscendingOrder ? first.first < second.first : second.first < first.first;
    });
    std::ranges::transform(keyed, rows_.begin(), [](const auto& entry) { return entry.second; });
}

QString TableModel::text(const Record& record, const Column& column) const {
    return field_text(content(), *column.field, shown_value(content(), record, column.path));
}

const Finding* TableModel::finding(const QModelIndex& cell) const {
    for (const auto* found : document_.findings_of(record(cell.row())->key())) {
        if (std::max(0, column_of(found->field)) == cell.column()) {
            return found;
        }
    }
    return nullptr;
}

} // namespace creel
