#pragma once

#include "editor/document/document.h"

#include <QAbstractItemModel>

namespace creel {

/// Kinds, with their records under them. The second column holds badges.
class TreeModel : public QAbstractItemModel {
public:
    TreeModel(Document& document, QObject* parent);

    /// Gives what is wrong with the query, if anything.
    QString set_filter(const QString& query);
    bool is_filtered() const { return !filter_.isEmpty(); }
    /// A kind's row has no id.
    RecordKey key(const QModelIndex& row) const;
    QModelIndex row_of(const RecordKey& key) const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& /*parent*/ = {}) const override { return 2; }
    QVariant data(const QModelIndex& cell, int role) const override;

    Qt::ItemFlags flags(const QModelIndex& cell) const override;
    // Records that are dropped on another go into its list for their kind.
    QStringList mimeTypes() const override;
    QMimeData* mimeData(const QModelIndexList& cells) const override;
    bool canDropMimeData(const QMimeData* drag, Qt::DropAction action, int row, int column,
                         const QModelIndex& parent) const override;
    bool dropMimeData(const QMimeData* drag, Qt::DropAction action, int row, int column,
                      const QModelIndex& parent) override;

private:
    Edit edit_for_drop(const QMimeData& drag, const QModelIndex& target) const;
    void reload();
    QVariant badge(const RecordKey& key, int role) const;

    Document& document_;
    QString filter_;
    QString filter_fault_;
    /// By the kind's row.
    std::vector<std::vector<RecordPtr>> records_;
};

} // namespace creel
