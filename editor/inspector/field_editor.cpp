#include "editor/inspector/field_editor.h"

#include "content/model/kinds/switch.h"
#include "editor/document/field_text.h"
#include "editor/inspector/editors.h"
#include "editor/inspector/rows_editor.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/widgets.h"
#include "runtime/language/text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QKeyEvent>
#include <QPlainTextEdit>
#include <QPushButton>

#include <algorithm>

namespace creel {
namespace {

/// An editor that is one of Qt's widgets.
template <class Widget>
class Wrapped : public FieldEditor {
protected:
    Wrapped() : widget_(new Widget) {
        tight(new QHBoxLayout(this))->addWidget(widget_);
        setFocusProxy(widget_);
    }

    Widget* widget() const { return widget_; }

private:
    Widget* widget_;
};

class FlagEditor : public Wrapped<QCheckBox> {
public:
    FlagEditor() {
        connect(widget(), &QCheckBox::clicked, this, [this](bool checked) { commit(checked); });
    }

    void show_value(const Value& value) override { widget()->setChecked(value == Value(true)); }
};

class ChoiceEditor : public Wrapped<QComboBox> {
public:
    explicit ChoiceEditor(const Field& field) : field_(field) {
        widget()->setFocusPolicy(Qt::StrongFocus);
        widget()->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        widget()->installEventFilter(this);
        for (const auto& choice : field.choices) {
            widget()->addItem(translated(choice.label));
        }
        connect(widget(), &QComboBox::activated, this,
                [this](int index) { commit(field_.choices[static_cast<std::size_t>(index)].key); });
    }

    void show_value(const Value& value) override {
        const auto chosen =
            std::ranges::find(field_.choices, value, [](const Choice& choice) { return Value(choice.key); });
        widget()->setPlaceholderText(number_text(value));
        widget()->setCurrentIndex(
            chosen == field_.choices.end() ? -1 : static_cast<int>(chosen - field_.choices.begin()));
    }

protected:
    /// The wheel scrolls the form, and never changes a value in passing.
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Wheel) {
            event->ignore();
        }
        return event->type() == QEvent::Wheel;
    }

private:
    const Field& field_;
};

class PaintedEditor : public Wrapped<QPushButton> {
public:
    PaintedEditor(const Field& field, const Document& document) : field_(field), document_(document) {
        widget()->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(widget(), &QPushButton::clicked, this, &FieldEditor::page_wanted, Qt::QueuedConnection);
    }

    void show_value(const Value& value) override {
        widget()->setIcon(icon(value.is_null() ? "plus-lg" : "brush"));
        widget()->setText(
            value.is_null()
                ? FieldEditor::tr("Add a map")
                : FieldEditor::tr("Paint %1").arg(field_text(document_.content(), field_, value)));
    }

private:
    const Field& field_;
    const Document& document_;
};

class ParagraphEditor : public Wrapped<QPlainTextEdit> {
public:
    /// For a list, each line is an item.
    explicit ParagraphEditor(const Field& field) : is_list_(field.is_list) {
        widget()->setTabChangesFocus(true);
        widget()->setUndoRedoEnabled(false);
        widget()->setFixedHeight((3 * fontMetrics().lineSpacing()) + 12);
        watch_typing(widget());
        connect(widget(), &QPlainTextEdit::textChanged, this, [this] { Q_EMIT edited(typed()); });
    }

    void show_value(const Value& value) override {
        QStringList lines;
        for (const auto& item : is_list_&& value.list() != nullptr ? *value.list() : Value::List{value}) {
            lines << number_text(item);
        }
        if (value != typed()) {
            const QSignalBlocker quiet(widget());
            widget()->setPlainText(lines.join('\n'));
        }
    }

private:
    Value typed() const {
        const auto text = widget()->toPlainText();
        Value::List lines;
        for (const auto& line : text.split('\n', Qt::SkipEmptyParts)) {
            lines.emplace_back(line.toStdString());
        }
        return is_list_ ? Value(lines) : Value(text.toStdString());
    }

    bool is_list_;
};

} // namespace

void FieldEditor::commit(const Value& value) {
    Q_EMIT edited(value);
    Q_EMIT finished();
}

void FieldEditor::watch_typing(QWidget* box) {
    box->installEventFilter(this);
}

bool FieldEditor::eventFilter(QObject* watched, QEvent* event) {
    const auto* key = dynamic_cast<QKeyEvent*>(event);
    if (key != nullptr && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo))) {
        event->ignore();
        return true;
    }
    if (event->type() == QEvent::FocusOut) {
        Q_EMIT finished();
    }
    return QWidget::eventFilter(watched, event);
}

FieldEditor* make_field_editor(const Field& field, Document& document) {
    if (field.painted) {
        return new PaintedEditor(field, document);
    }
    if (field.table == &Switch::table) {
        return make_switches_editor(document);
    }
    if (field.tabular) {
        return new RowsEditor(field, document);
    }
    if (field.shape == Shape::scaled) {
        return make_scaled_editor(field);
    }
    if (field.is_dictionary) {
        return make_dictionary_editor(field, document);
    }
    if (field.shape == Shape::reference) {
        return field.is_list ? make_reference_list_editor(field, document)
                             : make_reference_editor(field, document);
    }
    if (field.asset) {
        return make_asset_editor(field, document);
    }
    if (field.style == TextStyle::clip) {
        return make_clip_editor(document);
    }
    if (field.style == TextStyle::paragraph) {
        return new ParagraphEditor(field);
    }
    if (field.is_list) {
        return field.choices.empty() ? make_line_editor(field, document)
                                     : make_choice_list_editor(field, document);
    }
    if (field.shape == Shape::flag) {
        return new FlagEditor;
    }
    if (field.shape == Shape::choice) {
        return new ChoiceEditor(field);
    }
    if (field.shape == Shape::range) {
        return make_range_editor(field, document);
    }
    return make_line_editor(field, document);
}

} // namespace creel
