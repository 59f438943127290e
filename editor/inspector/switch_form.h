#pragma once

#include "editor/inspector/field_editor.h"

#include <QCoreApplication>

class QBoxLayout;

namespace creel {

/// The parts of one switch, laid out in the order of its sentence.
class SwitchForm : public FieldEditor {
    Q_DECLARE_TR_FUNCTIONS(SwitchForm)

public:
    explicit SwitchForm(Document& document);

    void show_value(const Value& value) override;

private:
    void rebuild();
    /// An editor for the value at this path of the switch, which it keeps up to date.
    FieldEditor* bound(const Field& field, const Path& path);
    void add_field(QBoxLayout& column, const Field& field, const Path& path, bool can_be_removed = false);
    void add_trigger(QBoxLayout& column, const char* key, const QString& words);
    void add_swap(QBoxLayout& column, const std::string& tile);
    QLayout* make_adding_row();
    QWidget* removing_button(const Path& path);
    /// As an undo step of its own. None removes the value.
    void change(const Path& path, const std::optional<Value>& value);

    Document& document_;
    Value fields_;
    /// What the widgets were made for: which triggers, swaps and changes of temper there are.
    Value::List outline_;
    QWidget* body_ = nullptr;
    std::vector<std::function<void()>> refreshers_;
};

} // namespace creel
