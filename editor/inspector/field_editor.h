#pragma once

#include "editor/document/document.h"

#include <QWidget>

namespace creel {

/// Edits the value of one field. It never writes to a record itself.
class FieldEditor : public QWidget {
    Q_OBJECT

public:
    /// Any value, even a rejected one. It is never called with what the editor itself has just emitted.
    virtual void show_value(const Value& value) = 0;
    /// Comes before `show_value`, for an editor whose shape depends on the rest of the record.
    virtual void fit_to(const Record& /*record*/) {}
    /// Whether it wants the width of the form, under its label.
    virtual bool is_wide() const { return false; }
    /// Marks one item of a list.
    virtual void point_at(std::size_t /*item*/) {}

Q_SIGNALS:
    /// None resets the field.
    void edited(const std::optional<creel::Value>& value);
    /// The next edit is another undo step.
    void finished();
    /// For a painted field: it should be opened on its page.
    void page_wanted();

protected:
    /// An edit that is an undo step of its own.
    void commit(const Value& value);
    /// Makes a text box report the end of typing, and leave undo and redo to the project's history.
    void watch_typing(QWidget* box);
    bool eventFilter(QObject* watched, QEvent* event) override;
};

FieldEditor* make_field_editor(const Field& field, Document& document);

} // namespace creel
