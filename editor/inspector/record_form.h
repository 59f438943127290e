#pragma once

#include "content/model/kinds/project.h"
#include "editor/inspector/field_row.h"
#include "editor/inspector/section.h"

namespace creel {

/// Editors for every field of a record, made from its kind's table. It follows edits and findings by itself.
class RecordForm : public QWidget {
    Q_OBJECT

public:
    /// A page has room to show each field's help, and opens the sections of rules.
    enum class Room : std::uint8_t { dock, page };

    RecordForm(Document& document, Room room);

    /// A missing or broken record gives an empty form.
    void show_record(const RecordKey& key);
    /// Unfolds a field and gives it the focus. Returns its widget, or null if the form lacks it.
    QWidget* point_at(const Path& field);

protected:
    void changeEvent(QEvent* event) override;

private:
    void refresh();
    void show_findings();
    void rebuild(const Record* record);
    void add_fields(QBoxLayout& layout, const Record& record, const Table& table, const Path& path,
                    bool overriding);
    Section* add_section(QBoxLayout& layout, const Field& field, const Path& path, bool open);
    void add_items(Section& section, const Record& record, const Field& field, bool overriding);
    void add_item(const Field& field, const Path& list);
    void swap_items(const Path& list, std::size_t first, std::size_t second);
    QString title_of(const Record& record, const Path& path) const;

    Document& document_;
    Room room_;
    RecordKey key_;
    /// The kind and the length of each list of groups. The widgets are rebuilt only when these change.
    std::tuple<const Table*, Units, std::vector<std::size_t>> outline_;
    QWidget* body_ = nullptr;
    QLabel* other_problem_;
    std::vector<FieldRow*> rows_;
    std::vector<Section*> sections_;
    /// By path, for as long as the form lives.
    std::map<std::string, bool> was_open_;
};

} // namespace creel
