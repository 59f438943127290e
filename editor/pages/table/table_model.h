#pragma once

#include "editor/document/document.h"

#include <QAbstractTableModel>

namespace creel {

/// One kind's records as rows, and its fields as columns, with those of groups spread out.
class TableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    struct Column {
        Path path;
        const Field* field = nullptr;
    };

    explicit TableModel(Document& document, QObject* parent = nullptr);

    const Kind* kind() const { return kind_; }
    void show_kind(const Kind& kind);
    /// Keeps the rows that meet a query.
    void set_filter(const QString& query);
    /// What is wrong with that, if anything.
    const QString& filter_fault() const { return filter_fault_; }

    const Snapshot& content() const { return document_.content(); }
    const RecordPtr& record(int row) const { return rows_.at(static_cast<std::size_t>(row)); }
    const Column& column(int index) const { return columns_.at(static_cast<std::size_t>(index)); }
    /// −1 if it is not shown.
    int row_of(const RecordKey& key) const;
    int column_of(const Path& field) const;
    /// Defaults and inherited values included.
    Value value(const QModelIndex& cell) const;
    bool is_editable(const QModelIndex& cell) const;
    /// Of the first few hundred rows, and not only of those in view.
    QString longest_text(int index) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& cell, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& cell) const override;
    bool setData(const QModelIndex& cell, const QVariant& typed, int role) override;
    /// Rows then keep their places while they are edited. A column of −1 sorts by id.
    void sort(int column, Qt::SortOrder order) override;

Q_SIGNALS:
    /// The model applies no edit itself, since one may be meant for every selected row.
    void cell_edited(const QModelIndex& cell, const std::optional<creel::Value>& value);

private:
    void add_columns(const Table& table, const Path& path);
    void follow_content();
    void repaint_all();
    void reload_rows();

    void sort_rows();
    QString text(const Record& record, const Column& column) const;
    const Finding* finding(const QModelIndex& cell) const;
    Document& document_;
    const Kind* kind_ = nullptr;
    std::vector<Column> columns_;
    std::vector<RecordPtr> rows_;
    /// The content that the rows are from.
    Snapshot shown_;
    QString filter_;
    QString filter_fault_;
    int sort_column_ = -1;
    Qt::SortOrder sort_order_ = Qt::AscendingOrder;
};

} // namespace creel
