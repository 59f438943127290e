#include "editor/document/field_text.h"
#include "editor/inspector/editors.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/record_picker.h"
#include "editor/widgets/widgets.h"
#include "runtime/language/text.h"

#include <QAction>
#include <QListWidget>
#include <QPushButton>

#include <algorithm>
#include <array>

namespace creel {
namespace {

std::string id_in(const Value& value) {
    return number_text(value).toStdString();
}

/// What a reference looks like: its record's icon and name, or an error's icon and the id.
std::pair<QIcon, QString> face_of(const Snapshot& content, const Kind& kind, const std::string& id) {
    const auto record = content.find(kind, id);
    return record ? std::pair(record_icon(*record), to_qt(record->name()))
                  : std::pair(severity_icon(Severity::error), to_qt(id));
}

class ReferenceEditor : public FieldEditor {
public:
    ReferenceEditor(const Field& field, Document& document)
        : document_(document), target_{find_kind(field.refers_to), {}}, picker_(new QPushButton),
          go_(icon_button("arrow-right-short", FieldEditor::tr("Go to it"))) {
        auto* row = tight(new QHBoxLayout(this), 2);
        row->addWidget(picker_, 1);
        row->addWidget(go_);
        setFocusProxy(picker_);
        picker_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(picker_, &QPushButton::clicked, this, [this, &field] {
            pick_record(
                picker_, document_, *target_.kind, {}, [this](const RecordKey& key) { commit(key.id); },
                field.required || target_.id.empty() ? Offer::records : Offer::records_or_none);
        });
        connect(go_, &QToolButton::clicked, this, [this] { document_.go_to(target_); }, Qt::QueuedConnection);
    }

    void show_value(const Value& value) override {
        target_.id = id_in(value);
        auto [picture, name] = target_.id.empty() ? std::pair(QIcon(), FieldEditor::tr("Choose…"))
                                                  : face_of(document_.content(), *target_.kind, target_.id);
        picker_->setIcon(picture);
        picker_->setText(name.replace('&', "&&"));
        go_->setEnabled(document_.content().find(target_) != nullptr);
    }

private:
    Document& document_;
    RecordKey target_;
    QPushButton* picker_;
    QToolButton* go_;
};

class ReferenceListEditor : public FieldEditor {
public:
    ReferenceListEditor(const Field& field, Document& document)
        : document_(document), kind_(*find_kind(field.refers_to)), list_(new QListWidget) {
        list_->setIconSize({28, 16});
        list_->setUniformItemSizes(true);
        auto* add =
            local_action(this, "plus-lg", FieldEditor::tr("Add…"), Qt::Key_Insert, [this] { add_item(); });
        auto* go =
            local_action(this, "arrow-right-short", FieldEditor::tr("Go to"), {}, [this] { go_to_item(); });
        const std::array on_item{local_action(this, "x-lg", FieldEditor::tr("Remove"), QKeySequence::Delete,
                                              [this] { move_item(std::nullopt); }),
                                 go,
                                 local_action(this, "arrow-up", FieldEditor::tr("Move up"),
                                              Qt::ALT | Qt::Key_Up, [this] { move_item(-1); }),
                                 local_action(this, "arrow-down", FieldEditor::tr("Move down"),
                                              Qt::ALT | Qt::Key_Down, [this] { move_item(1); })};
        add->setObjectName("add_reference");
        auto* buttons = tight(new QHBoxLayout);
        buttons->addWidget(add_ = action_button(add));
        for (auto* action : on_item) {
            auto* button = action_button(action);
            button->setToolButtonStyle(buttons->count() < 2 ? Qt::ToolButtonTextBesideIcon
                                                            : Qt::ToolButtonIconOnly);
            buttons->addWidget(button);
            action->setEnabled(false);
            connect(list_, &QListWidget::currentRowChanged, action,
                    [action](int row) { action->setEnabled(row >= 0); });
        }
        buttons->addStretch();
        auto* column = tight(new QVBoxLayout(this), 2);
        column->addWidget(list_);
        column->addLayout(buttons);
        setFocusProxy(list_);
        connect(list_, &QListWidget::activated, go, &QAction::trigger);
    }

    bool is_wide() const override { return true; }
    void point_at(std::size_t item) override { list_->setCurrentRow(static_cast<int>(item)); }

    void show_value(const Value& value) override {
        constexpr int most_rows = 8;
        items_ = value.list() != nullptr ? *value.list() : Value::List{value};
        while (list_->count() > std::ssize(items_)) {
            const std::unique_ptr<QListWidgetItem> surplus(list_->takeItem(list_->count() - 1));
        }
        for (int row = 0; const auto& item : items_) {
            auto* shown = row < list_->count() ? list_->item(row) : new QListWidgetItem(list_);
            const auto [picture, name] = face_of(document_.content(), kind_, id_in(item));
            shown->setIcon(picture);
            shown->setText(name);
            ++row;
        }
        list_->setFixedHeight(
            (std::clamp(list_->count(), 1, most_rows) * std::max(list_->sizeHintForRow(0), 18)) + 4);
    }

private:
    void add_item() {
        std::vector<std::string> listed;
        std::ranges::transform(items_, std::back_inserter(listed), id_in);
        pick_records(add_, document_, kind_, listed, [this](std::span<const RecordKey> keys) {
            auto items = items_;
            std::ranges::transform(keys, std::back_inserter(items),
                                   [](const RecordKey& key) { return Value(key.id); });
            commit(items);
            point_at(items.size() - 1);
        });
    }

    /// No offset removes it.
    void move_item(std::optional<int> offset) {
        auto items = items_;
        const auto row = list_->currentRow();
        const auto target = std::clamp(row + offset.value_or(0), 0, list_->count() - 1);
        if (offset) {
            std::iter_swap(items.begin() + row, items.begin() + target);
        } else {
            items.erase(items.begin() + row);
        }
        commit(items);
        list_->setCurrentRow(std::min(target, list_->count() - 1));
    }

    void go_to_item() {
        if (const auto record = document_.content().find(
                kind_, id_in(items_.at(static_cast<std::size_t>(list_->currentRow()))))) {
            document_.go_to(record->key());
        }
    }

    Document& document_;
    const Kind& kind_;
    QListWidget* list_;
    QToolButton* add_ = nullptr;
    Value::List items_;
};

} // namespace

FieldEditor* make_reference_editor(const Field& field, Document& document) {
    return new ReferenceEditor(field, document);
}

FieldEditor* make_reference_list_editor(const Field& field, Document& document) {
    return new ReferenceListEditor(field, document);
}

} // namespace creel
