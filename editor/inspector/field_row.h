#pragma once

#include "editor/inspector/field_editor.h"

class QLabel;
class QToolButton;

namespace creel {

/// One field of a record: its label, its editor, a way to reset it, and what is wrong with it.
class FieldRow : public QWidget {
    Q_OBJECT

public:
    /// All the rows of a form share them, and they may be thousands.
    using Others = std::shared_ptr<const std::vector<RecordKey>>;

    struct Style {
        bool is_override = false;
        /// Beside the editor, and not only in a tooltip.
        bool shows_help = false;
    };

    FieldRow(Document& document, const Field& field, Path path, Style style);

    const Field& field() const { return field_; }
    const Path& path() const { return path_; }
    FieldEditor& editor() { return *editor_; }
    /// An edit goes to the `others` too, which must be of its kind.
    void show_record(const Record& record, const Others& others = std::make_shared<std::vector<RecordKey>>());
    /// Whether an edit has begun that the next key will go on with.
    bool is_typed_in() const { return gesture_ != Gesture::none; }
    /// Null for none. While it `holds_still`, the row keeps its height, and it gives false if that leaves no
    /// room.
    bool show_finding(const Finding* finding, bool holds_still = false);
    /// Takes the focus, for this field or an item of it.
    void point_at(const Path& place);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    std::vector<RecordKey> records_for(const QDropEvent& drop) const;
    void apply(const std::optional<Value>& value);
    void open_page();
    void finish();

    Document& document_;
    const Field& field_;
    Path path_;
    Style style_;
    RecordKey record_;
    Others others_ = std::make_shared<std::vector<RecordKey>>();
    /// While several records are edited: the content as the gesture found it.
    std::optional<Snapshot> before_gesture_;
    Gesture gesture_ = Gesture::none;
    bool is_applying_ = false;
    bool has_remark_ = false;
    QLabel* label_;
    FieldEditor* editor_;
    QToolButton* reset_;
    QLabel* inherited_;
    QLabel* problem_;
};

} // namespace creel
