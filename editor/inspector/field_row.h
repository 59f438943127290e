#pragma once

#include "editor/inspector/field_editor.h"

class QLabel;
class QToolButton;

namespace creel {

/// One field of a record: its label, its editor, a way to reset it, and what is wrong with it.
class FieldRow : public QWidget {
    Q_OBJECT

public:
    struct Style {
        bool is_override = false;
        /// Beside the editor, and not only in a tooltip.
        bool shows_help = false;
    };

    FieldRow(Document& document, const Field& field, Path path, Style style);

    const Field& field() const { return field_; }
    const Path& path() const { return path_; }
    FieldEditor& editor() { return *editor_; }
    void show_record(const Record& record);
    /// Null for none.
    void show_finding(const Finding* finding);
    /// Takes the focus, for this field or an item of it.
    void point_at(const Path& place);

private:
    void apply(const std::optional<Value>& value);
    void open_page();
    void finish();

    Document& document_;
    const Field& field_;
    Path path_;
    Style style_;
    RecordKey record_;
    Gesture gesture_ = Gesture::none;
    bool is_applying_ = false;
    QLabel* label_;
    FieldEditor* editor_;
    QToolButton* reset_;
    QLabel* inherited_;
    QLabel* problem_;
};

} // namespace creel
