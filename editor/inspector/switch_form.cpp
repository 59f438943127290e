#include "editor/inspector/switch_form.h"

#include "content/model/kinds/switch.h"
#include "content/model/kinds/tile.h"
#include "editor/document/field_text.h"
#include "editor/widgets/record_picker.h"
#include "editor/widgets/widgets.h"
#include "runtime/language/text.h"

#include <QAction>
#include <QCheckBox>
#include <QMenu>

namespace creel {
namespace {

std::vector<std::string> keys_in(const Value& fields, const char* key) {
    std::vector<std::string> keys;
    if (const auto* group = fields.find(key); group != nullptr && group->object() != nullptr) {
        std::ranges::transform(*group->object(), std::back_inserter(keys), &Value::Member::key);
    }
    return keys;
}

bool waits_for_a_tile(const Value& fields, const char* key) {
    const auto* event = value_at(fields, {key, "event"});
    return event != nullptr && *event == Value("tile");
}

/// Each swapped tile is edited as one reference.
const Field& swap_field() {
    static const auto field = [] {
        auto one = *Switch::table().find("swaps");
        one.is_dictionary = false;
        one.required = true;
        return one;
    }();
    return field;
}

QLabel* words_label(const QString& words) {
    auto* label = plain_label(words);
    label->setWordWrap(false);
    return label;
}

} // namespace

SwitchForm::SwitchForm(Document& document) : document_(document) {
    tight(new QVBoxLayout(this));
}

void SwitchForm::show_value(const Value& value) {
    fields_ = value;
    Value::List outline;
    for (const auto* key : {"on", "off"}) {
        outline.insert(outline.end(), {fields_.find(key) != nullptr, waits_for_a_tile(fields_, key)});
    }
    for (const auto* key : {"swaps", "temper"}) {
        auto keys = keys_in(fields_, key);
        std::ranges::sort(keys);
        outline.emplace_back(Value::List(keys.begin(), keys.end()));
    }
    if (std::exchange(outline_, outline) != outline) {
        rebuild();
    }
    for (const auto& refresh : refreshers_) {
        refresh();
    }
}

void SwitchForm::rebuild() {
    if (body_ != nullptr) {
        // Later, since one of its buttons may have asked for this.
        body_->hide();
        body_->deleteLater();
    }
    refreshers_.clear();
    body_ = new QWidget;
    auto* column = tight(new QVBoxLayout(body_), 3, {10, 2, 0, 6});
    add_trigger(*column, "on", tr("It turns on when"));
    column->addWidget(plain_label(tr("While it is on")));
    for (const auto& tile : keys_in(fields_, "swaps")) {
        add_swap(*column, tile);
    }
    for (const auto& field : Temper::table().fields) {
        if (const auto path = Path{"temper"} / field.key; value_at(fields_, path) != nullptr) {
            add_field(*column, field, path, true);
        }
    }
    column->addLayout(make_adding_row());
    add_trigger(*column, "off", tr("It turns off when"));
    for (const auto* key : {"starts_on", "name", "text", "id"}) {
        add_field(*column, *Switch::table().find(key), {key});
    }
    layout()->addWidget(body_);
    body_->show();
}

FieldEditor* SwitchForm::bound(const Field& field, const Path& path) {
    auto* editor = make_field_editor(field, document_);
    editor->setObjectName("switch." + to_qt(path.text()));
    editor->setToolTip(plain_tooltip(translated(field.help)));
    editor->focusProxy()->setAccessibleName(label_with_unit(document_.content(), field));
    refreshers_.emplace_back([this, editor, &field, path] {
        const auto& table = path.parent().empty() ? Switch::table() : Trigger::table();
        const auto* written = value_at(fields_, path);
        const auto* shown = written != nullptr ? written : table.defaults.find(field.key);
        editor->show_value(shown != nullptr ? *shown : Value());
    });
    connect(editor, &FieldEditor::edited, this, [this, path](const std::optional<Value>& value) {
        value ? set_value(fields_, path, *value) : erase_value(fields_, path);
        if (path.steps().back() == Path::Step("event") && value != Value("tile")) {
            erase_value(fields_, path.parent() / "tile");
        }
        Q_EMIT edited(fields_);
    });
    connect(editor, &FieldEditor::finished, this, &FieldEditor::finished);
    return editor;
}

void SwitchForm::add_field(QBoxLayout& column, const Field& field, const Path& path, bool can_be_removed) {
    auto* editor = bound(field, path);
    auto* label = plain_label(label_with_unit(document_.content(), field));
    label->setFixedWidth(fontMetrics().horizontalAdvance('n') * 12);
    auto* row = tight(new QHBoxLayout, 4, {can_be_removed ? 12 : 0, 0, 0, 0});
    row->addWidget(label);
    column.addLayout(row);
    if (editor->is_wide()) {
        row->addStretch();
        column.addWidget(editor);
    } else {
        row->addWidget(editor, 1);
    }
    if (can_be_removed) {
        row->addWidget(removing_button(path));
    }
}

void SwitchForm::add_trigger(QBoxLayout& column, const char* key, const QString& words) {
    auto* box = new QCheckBox(words);
    box->setObjectName(QStringLiteral("switch.") + key);
    box->setToolTip(plain_tooltip(translated(Switch::table().find(key)->help)));
    box->setChecked(fields_.find(key) != nullptr);
    column.addWidget(box);
    connect(box, &QCheckBox::clicked, this, [this, key](bool ticked) {
        change({key},
               ticked ? std::optional<Value>(Value::Object{{"event", "beat"}, {"count", 2}}) : std::nullopt);
    });
    if (!box->isChecked()) {
        return;
    }
    const auto part = [this, key](const char* name) {
        return bound(*Trigger::table().find(name), {key, name});
    };
    auto* event = part("event");
    auto* count = part("count");
    event->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    count->setFixedWidth(fontMetrics().horizontalAdvance('n') * 6);
    auto* row = tight(new QHBoxLayout, 4, {12, 0, 0, 0});
    row->addWidget(event, 1);
    row->addWidget(words_label("×"));
    row->addWidget(count);
    column.addLayout(row);
    if (waits_for_a_tile(fields_, key)) {
        auto* tile = part("tile");
        tile->setContentsMargins(12, 0, 0, 0);
        column.addWidget(tile);
    }
}

void SwitchForm::add_swap(QBoxLayout& column, const std::string& tile) {
    auto* label = plain_label();
    refreshers_.emplace_back([this, label, tile] {
        label->setText(tr("%1 becomes").arg(shown_name(document_.content(), Tile::kind(), tile)));
    });
    label->setFixedWidth(fontMetrics().horizontalAdvance('n') * 12);
    auto* row = tight(new QHBoxLayout, 4, {12, 0, 0, 0});
    row->addWidget(label);
    row->addWidget(bound(swap_field(), {"swaps", tile}), 1);
    row->addWidget(removing_button({"swaps", tile}));
    column.addLayout(row);
}

QLayout* SwitchForm::make_adding_row() {
    auto* swap = action_button(local_action(body_, "plus-lg", tr("Swap a tile…"), {}, [] {}));
    swap->setObjectName("add_swap");
    connect(swap->defaultAction(), &QAction::triggered, this, [this, swap] {
        pick_record(swap, document_, Tile::kind(), keys_in(fields_, "swaps"),
                    [this](const RecordKey& key) { change({"swaps", key.id}, key.id); });
    });
    auto* temper = action_button(local_action(body_, "plus-lg", tr("Change the fish"), {}, [] {}));
    temper->setObjectName("add_temper");
    temper->setPopupMode(QToolButton::InstantPopup);
    temper->setMenu(new QMenu(temper));
    for (const auto& field : Temper::table().fields) {
        if (const auto path = Path{"temper"} / field.key; value_at(fields_, path) == nullptr) {
            temper->menu()->addAction(translated(field.label), this, [this, path, &field] {
                change(path, *Temper::table().defaults.find(field.key));
            });
        }
    }
    auto* row = tight(new QHBoxLayout, 2, {8, 0, 0, 0});
    for (auto* button : {swap, temper}) {
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        row->addWidget(button, 1);
    }
    return row;
}

QWidget* SwitchForm::removing_button(const Path& path) {
    auto* button = icon_button("x-lg", tr("Remove"));
    connect(button, &QToolButton::clicked, this, [this, path] { change(path, std::nullopt); });
    return button;
}

void SwitchForm::change(const Path& path, const std::optional<Value>& value) {
    auto fields = fields_;
    value ? set_value(fields, path, *value) : erase_value(fields, path);
    commit(fields);
}

} // namespace creel
