#pragma once

#include "content/model/edit/translation_edits.h"
#include "editor/document/document.h"

#include <QAbstractTableModel>

namespace creel {

/// Every text that players read, a row for each, beside one locale's translation of it.
class TextModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { place, original, translation };

    struct Filter {
        QString query;
        bool only_missing = false;

        bool operator==(const Filter&) const = default;
    };

    TextModel(Document& document, QObject* parent);

    /// Follows the content. A row that an edit of the locale would filter out stays, to keep the place.
    void show(const RecordPtr& locale, const Filter& filter);

    std::size_t text_count() const { return texts_.size(); }
    std::size_t missing_count() const;
    std::size_t outdated_count() const;
    const std::string& key_at(int row) const { return text_at(row).text.key; }
    /// −1 if it is not shown.
    int row_of(const std::string& key) const;
    bool has_text(const std::string& key) const;
    /// One undo step. An empty translation is removed.
    void translate(const std::vector<std::pair<std::string, std::string>>& by_key);

    int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : static_cast<int>(rows_.size());
    }
    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : 3; }
    QVariant data(const QModelIndex& cell, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& cell) const override;
    bool setData(const QModelIndex& cell, const QVariant& value, int role) override;

private:
    struct Text {
        RecordPtr record;
        ContentText text;
    };

    const Text& text_at(int row) const { return texts_[rows_[static_cast<std::size_t>(row)]]; }
    /// Empty where it is missing.
    std::string_view translation_of(const Text& text) const;
    bool is_outdated(const Text& text) const;
    QString cell_text(const Text& text, int column) const;
    bool has_other_texts(const Snapshot& content) const;

    Document& document_;
    std::optional<Snapshot> content_;
    RecordPtr locale_;
    std::optional<TranslationSources> sources_;
    Filter filter_;
    std::vector<Text> texts_;
    std::vector<std::size_t> rows_;
};

} // namespace creel
