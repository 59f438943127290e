#include "editor/pages/table/change_model.h"

#include "content/model/json/shown_value.h"
#include "editor/document/field_text.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/theme.h"
#include "editor/widgets/widgets.h"
#include "runtime/language/text.h"

#include <algorithm>

namespace creel {
namespace {

enum ChangeColumn : std::uint8_t { record_column, field_column, before_column, after_column, change_columns };

Value written_in(const Table& table, const Value& fields, const TableColumn& column) {
    if (column.role == TableColumn::Role::unknown_fields) {
        return unknown_fields_of(table, fields);
    }
    const auto* value = column.role == TableColumn::Role::field ? value_at(fields, column.path) : nullptr;
    return value != nullptr ? *value : Value();
}

QString column_text(const Snapshot& content, const Record& record, const TableColumn& column) {
    if (column.field != nullptr) {
        return field_text(content, *column.field, shown_value(content, record, column.path));
    }
    QStringList keys;
    const auto unknown = unknown_fields_of(record.table(), record.written());
    for (const auto& member : *unknown.object()) {
        keys << to_qt(member.key);
    }
    return keys.join(", ");
}

QString new_record_text(const Snapshot& content, const Record& record) {
    QStringList parts;
    for (const auto& column : table_columns({content, record.kind()})) {
        if (column.role == TableColumn::Role::field && !column.is_name() && !column.field->internal &&
            value_at(record.written(), column.path) != nullptr) {
            parts << translated(column.field->label) + ' ' + column_text(content, record, column);
        }
    }
    return parts.join(" · ");
}

} // namespace

std::vector<ChangeModel::Row> ChangeModel::rows_of(const Snapshot& content, const Edit& edit) {
    std::vector<Row> rows;
    for (const auto& change : edit.changes) {
        if (!change.before) {
            rows.push_back({change});
            continue;
        }
        const ProjectKind kind(content, change.after->kind());
        const auto before = Record::make(change.before->key(), change.before->written(), kind.fields);
        for (const auto& column : table_columns(kind)) {
            if (written_in(*kind.fields, before->written(), column) !=
                written_in(*kind.fields, change.after->written(), column)) {
                rows.push_back({change, &column});
            }
        }
    }
    std::ranges::stable_partition(rows, [](const Row& row) { return row.column != nullptr; });
    return rows;
}

void ChangeModel::show(Snapshot before, Snapshot after, std::vector<Row> rows) {
    beginResetModel();
    before_ = std::move(before);
    after_ = std::move(after);
    rows_ = std::move(rows);
    endResetModel();
}

int ChangeModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

int ChangeModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : change_columns;
}

QVariant ChangeModel::data(const QModelIndex& cell, int role) const {
    constexpr qsizetype longest = 1000;
    const auto& row = rows_.at(static_cast<std::size_t>(cell.row()));
    const bool is_record = cell.column() == record_column;
    switch (role) {
    case Qt::DisplayRole:
        return text(row, cell.column()).left(longest).simplified();
    case Qt::ToolTipRole:
        return plain_tooltip(is_record ? to_qt(row.change.after->key().text())
                                       : text(row, cell.column()).left(longest));
    case Qt::DecorationRole:
        return is_record ? icon(row.column != nullptr ? "pencil" : "plus-lg") : QVariant();
    case Qt::ForegroundRole:
        if (cell.column() == field_column && row.column == nullptr) {
            return success_colour();
        }
        return cell.column() == before_column ? muted_colour() : QVariant();
    default:
        return {};
    }
}

QVariant ChangeModel::headerData(int section, Qt::Orientation orientation, int role) const {
    const QStringList titles{tr("Record"), tr("Field"), tr("Now"), tr("After the import")};
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? titles.value(section) : QVariant();
}

QString ChangeModel::text(const Row& row, int column) const {
    const auto& [before, after] = row.change;
    switch (column) {
    case record_column:
        return to_qt(after->name());
    case field_column:
        return row.column != nullptr ? column_label(after->table(), *row.column) : tr("New record");
    case before_column:
        return row.column != nullptr ? column_text(before_, *before, *row.column) : QString();
    default:
        return row.column != nullptr ? column_text(after_, *after, *row.column)
                                     : new_record_text(after_, *after);
    }
}

QString column_label(const Table& table, const TableColumn& column) {
    if (column.field == nullptr) {
        return column.role == TableColumn::Role::id ? ChangeModel::tr("Id")
                                                    : ChangeModel::tr("Unknown fields");
    }
    auto label = path_label(table, column.path);
    if (!column.is_end()) {
        return label;
    }
    const auto ends = column.field->shape == Shape::range
                          ? QStringList{ChangeModel::tr("Min"), ChangeModel::tr("Max")}
                          : QStringList{"x", "y"};
    return label + " › " + ends[column.role == TableColumn::Role::first ? 0 : 1];
}

} // namespace creel
