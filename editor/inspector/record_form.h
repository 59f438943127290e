#pragma once

#include "content/model/kinds/project.h"
#include "editor/inspector/field_row.h"
#include "editor/inspector/form_filter.h"
#include "editor/inspector/section.h"

#include <QTimer>

namespace creel {

/// Editors for every field of a record, made from its kind's table. It follows edits and findings by itself.
class RecordForm : public QWidget {
    Q_OBJECT

public:
    /// A page has room to show each field's help, and opens the sections of rules.
    enum class Room : std::uint8_t { dock, page };

    RecordForm(Document& document, Room room);

    /// A missing or broken record gives an empty form.
    /// Each edit goes to those `others` too that are of its kind.
    void show_record(const RecordKey& key, std::vector<RecordKey> others = {});
    /// Leaves the fields whose labels have these words.
    void search(const QString& words);
    /// Gives the focus to the first field on show.
    void point_at_first();
    /// It shows a finding that belongs to no row. A dock keeps it in a place of its own.
    QLabel* other_problem() const { return other_problem_; }
    /// Unfolds a field and gives it the focus. Returns its widget, or null if the form lacks it.
    QWidget* point_at(const Path& field);

Q_SIGNALS:
    /// It has come on show, and has the focus.
    void field_added(QWidget* editor);

protected:
    void changeEvent(QEvent* event) override;

private:
    void refresh();
    void show_findings();
    /// Makes the widgets anew, unless those that it has will do.
    void build_for(const Record* record);
    /// Where the next widget goes.
    struct Place {
        QBoxLayout* layout = nullptr;
        std::size_t section = FormFilter::top;
        bool overrides = false;
    };

    void filter_rows(const Record& record);
    void add_fields(Place within, const Record& record, const Table& table, const Path& path);
    void add_row(const Place& place, const Field& field, const Path& path, FieldRow::Style style);
    void add_group(const Place& place, const Record& record, const Field& field, const Path& path);
    /// A heading has no field.
    Place add_section(const Place& place, const Field* field, const Path& path, bool open);
    void add_items(const Place& list_place, const Record& record, const Field& field);
    void add_field_button(const Place& place, const Field& group, const Path& path);
    void add_item(const Field& field, const Path& list);
    void swap_items(const Path& list, std::size_t first, std::size_t second);
    QString title_of(const Record& record, const Path& path) const;

    Document& document_;
    Room room_;
    RecordKey key_;
    FieldRow::Others others_ = std::make_shared<std::vector<RecordKey>>();
    FormFilter filter_;
    /// The kind and the length of each list of groups. The widgets are rebuilt only when these change.
    std::tuple<const Table*, Units, std::vector<std::size_t>> outline_;
    QWidget* body_ = nullptr;
    QLabel* other_problem_;
    /// Over the rows below the one that is typed in, so that they need not make room.
    QLabel* floating_problem_;
    QToolButton* unused_;
    QTimer findings_due_;
    std::vector<FieldRow*> rows_;
    std::vector<Section*> sections_;
    /// By path, for as long as the form lives.
    std::map<std::string, bool> was_open_;
};

} // namespace creel
