#include "editor/panels/tree_model.h"

#include "content/exchange/records/query.h"
#include "content/model/edit/reference_edits.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/record_drag.h"
#include "editor/widgets/theme.h"
#include "editor/widgets/widgets.h"
#include "runtime/language/text.h"

#include <QApplication>
#include <QMimeData>

#include <algorithm>

namespace creel {
namespace {

/// An index's internal id is its kind's row, or this for a kind itself.
constexpr quintptr top_level = std::numeric_limits<quintptr>::max();

} // namespace

TreeModel::TreeModel(Document& document, QObject* parent)
    : QAbstractItemModel(parent), document_(document), records_(all_kinds().size()) {
    connect(&document, &Document::content_changed, this, &TreeModel::reload);
}

QString TreeModel::set_filter(const QString& query) {
    if (std::exchange(filter_, query).isEmpty() != query.isEmpty()) {
        // The view hides the kinds without a match, even if no row changes.
        beginResetModel();
        endResetModel();
    }
    reload();
    return filter_fault_;
}

Qt::ItemFlags TreeModel::flags(const QModelIndex& cell) const {
    const bool is_record = cell.isValid() && cell.internalId() != top_level;
    return QAbstractItemModel::flags(cell) |
           (is_record ? Qt::ItemIsDragEnabled | Qt::ItemIsDropEnabled : Qt::NoItemFlags);
}

QStringList TreeModel::mimeTypes() const {
    return dragged_records({})->formats();
}

QMimeData* TreeModel::mimeData(const QModelIndexList& cells) const {
    std::vector<RecordKey> keys;
    for (const auto& cell : cells) {
        if (cell.column() == 0) {
            keys.push_back(key(cell));
        }
    }
    return dragged_records(keys).release();
}

Edit TreeModel::edit_for_drop(const QMimeData& drag, const QModelIndex& target) const {
    const auto& content = document_.content();
    const auto holder = content.find(key(target));
    return holder ? put_into(content, *holder, records_dragged_in(drag, content)) : Edit();
}

bool TreeModel::canDropMimeData(const QMimeData* drag, Qt::DropAction /*action*/, int /*row*/, int /*column*/,
                                const QModelIndex& parent) const {
    return !edit_for_drop(*drag, parent).empty();
}

bool TreeModel::dropMimeData(const QMimeData* drag, Qt::DropAction /*action*/, int /*row*/, int /*column*/,
                             const QModelIndex& parent) {
    const auto holder = key(parent);
    document_.apply(edit_for_drop(*drag, parent));
    document_.select({.record = holder});
    return true;
}

RecordKey TreeModel::key(const QModelIndex& row) const {
    if (!row.isValid()) {
        return {};
    }
    if (row.internalId() != top_level) {
        return records_[row.internalId()][static_cast<std::size_t>(row.row())]->key();
    }
    const auto* kind = all_kinds()[static_cast<std::size_t>(row.row())];
    return {kind, std::string(kind->single ? kind->key : "")};
}

QModelIndex TreeModel::row_of(const RecordKey& key) const {
    const auto kinds = all_kinds();
    const auto kind = index(static_cast<int>(std::ranges::find(kinds, key.kind) - kinds.begin()), 0);
    if (!kind.isValid() || key.id.empty() || key.kind->single) {
        return kind;
    }
    const auto& records = records_[static_cast<std::size_t>(kind.row())];
    const auto found = std::ranges::lower_bound(records, key.id, {}, &Record::id);
    return found != records.end() && (*found)->id() == key.id
               ? index(static_cast<int>(found - records.begin()), 0, kind)
               : QModelIndex();
}

QModelIndex TreeModel::index(int row, int column, const QModelIndex& parent) const {
    return hasIndex(row, column, parent)
               ? createIndex(row, column, parent.isValid() ? static_cast<quintptr>(parent.row()) : top_level)
               : QModelIndex();
}

QModelIndex TreeModel::parent(const QModelIndex& child) const {
    return child.isValid() && child.internalId() != top_level
               ? createIndex(static_cast<int>(child.internalId()), 0, top_level)
               : QModelIndex();
}

int TreeModel::rowCount(const QModelIndex& parent) const {
    if (!parent.isValid()) {
        return static_cast<int>(records_.size());
    }
    return parent.internalId() == top_level && parent.column() == 0
               ? static_cast<int>(records_[static_cast<std::size_t>(parent.row())].size())
               : 0;
}

QVariant TreeModel::data(const QModelIndex& cell, int role) const {
    const auto named = key(cell);
    if (cell.column() == 1) {
        return badge(named, role);
    }
    const auto record = document_.content().find(named);
    const bool is_kind = cell.internalId() == top_level;
    if (!record && !is_kind) {
        return {};
    }
    auto font = QApplication::font();
    switch (role) {
    case Qt::DisplayRole:
        return (is_kind ? translated(named.kind->many) : to_qt(record->name()).simplified()) +
               (record && document_.is_modified(record) ? " •" : "");
    case Qt::DecorationRole:
        return is_kind ? icon(named.kind->icon) : record_icon(*record);
    case Qt::ToolTipRole:
        return record ? plain_tooltip(to_qt(record->name() + '\n' + named.file())) : QVariant();
    case Qt::FontRole:
        font.setBold(is_kind);
        font.setItalic(record && record->is_draft());
        return font;
    case Qt::SizeHintRole:
        return QSize(0, QFontMetrics(font).height() + 8);
    default:
        return {};
    }
}

QVariant TreeModel::badge(const RecordKey& key, int role) const {
    const auto findings = document_.findings_of(key);
    const auto record = document_.content().find(key);
    const bool is_draft = record && record->is_draft();
    if (role == Qt::DecorationRole && (!findings.empty() || is_draft)) {
        return findings.empty() ? icon("pencil") : severity_icon(findings.front()->severity);
    }
    if (role == Qt::ToolTipRole && (!findings.empty() || is_draft)) {
        return findings.empty() ? QCoreApplication::translate("TreeModel", "A draft")
                                : plain_tooltip(translated(findings.front()->message));
    }
    if (role == Qt::DisplayRole && key.id.empty()) {
        return QString::number(rowCount(row_of(key)));
    }
    return role == Qt::ForegroundRole ? muted_colour() : QVariant();
}

void TreeModel::reload() {
    const auto same_id = [](const RecordPtr& first, const RecordPtr& second) {
        return first == second || first->id() == second->id();
    };
    std::vector<std::vector<RecordPtr>> filtered(records_.size());
    std::vector<std::span<const RecordPtr>> wanted;
    const auto query = Query::parse(document_.content(), filter_, nullptr);
    filter_fault_ = query ? QString() : translated(query.error());
    for (auto found = filtered.begin(); const auto* kind : all_kinds()) {
        const auto records = kind->single ? std::span<const RecordPtr>() : document_.content().records(*kind);
        if (!filter_.isEmpty() && query) {
            *found = query->matches_among(records);
        }
        wanted.push_back(filter_.isEmpty() ? records : std::span<const RecordPtr>(*found));
        ++found;
    }
    if (!std::ranges::equal(wanted, records_, [&](const auto& first, const auto& second) {
            return std::ranges::equal(first, second, same_id);
        })) {
        beginResetModel();
        std::ranges::transform(wanted, records_.begin(), [](const auto& records) {
            return std::vector(records.begin(), records.end());
        });
        endResetModel();
    }
}

} // namespace creel
