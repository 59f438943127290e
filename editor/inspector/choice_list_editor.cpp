#include "editor/document/field_text.h"
#include "editor/inspector/editors.h"
#include "editor/widgets/record_picker.h"
#include "editor/widgets/widgets.h"
#include "runtime/language/text.h"

#include <QAction>
#include <QCheckBox>
#include <QGridLayout>
#include <QToolButton>

#include <algorithm>

namespace creel {
namespace {

/// A box to tick for each choice, and one for anything else that the list holds.
class ChoiceListEditor : public FieldEditor {
public:
    ChoiceListEditor(const Field& field, Document& document)
        : field_(field), document_(document), grid_(tight(new QGridLayout, 2, {10, 0, 0, 2})) {
        auto* column = tight(new QVBoxLayout(this));
        column->addLayout(grid_);
        for (const auto& prefix : field.id_prefixes) {
            if (!prefix.kind.empty()) {
                column->addWidget(adding_button(prefix));
            }
        }
        show_value(Value::List());
        setFocusProxy(boxes_.front());
    }

    bool is_wide() const override { return true; }

    void point_at(std::size_t item) override {
        if (item < items_.size()) {
            boxes_.at(static_cast<std::size_t>(std::ranges::find(offered_, items_[item]) - offered_.begin()))
                ->setFocus(Qt::TabFocusReason);
        }
    }

    void show_value(const Value& value) override {
        items_ = value.list() != nullptr ? *value.list() : Value::List{value};
        offered_.clear();
        std::ranges::transform(field_.choices, std::back_inserter(offered_), &Choice::key);
        // It stands for no choice at all.
        std::erase(items_, Value(""));
        std::erase(offered_, Value(""));
        std::ranges::copy_if(items_, std::back_inserter(offered_),
                             [this](const Value& item) { return std::ranges::count(offered_, item) == 0; });
        while (boxes_.size() < offered_.size()) {
            add_box();
        }
        for (std::size_t index = 0; auto* box : boxes_) {
            box->setVisible(index < offered_.size());
            if (index < offered_.size()) {
                box->setText(item_text(document_.content(), field_, offered_[index]).replace('&', "&&"));
                box->setChecked(std::ranges::count(items_, offered_[index]) > 0);
            }
            ++index;
        }
    }

private:
    void add_box() {
        // The names of records may be long.
        const int columns = field_.id_prefixes.empty() ? 2 : 1;
        const auto index = boxes_.size();
        auto* box = boxes_.emplace_back(new QCheckBox);
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        grid_->addWidget(box, static_cast<int>(index) / columns, static_cast<int>(index) % columns);
        connect(box, &QCheckBox::clicked, this,
                [this, index](bool ticked) { set_listed(offered_.at(index), ticked); });
    }

    void set_listed(const Value& item, bool listed) {
        auto items = items_;
        std::erase(items, item);
        if (listed) {
            items.push_back(item);
        }
        commit(as_written(field_, std::move(items)));
    }

    QToolButton* adding_button(const IdPrefix& prefix) {
        const auto& kind = *find_kind(prefix.kind);
        auto* button = action_button(
            local_action(this, "plus-lg", FieldEditor::tr("Add: %1…").arg(translated(kind.one)), {}, [] {}));
        connect(button->defaultAction(), &QAction::triggered, this, [this, button, &kind, &prefix] {
            pick_record(button, document_, kind, {}, [this, &prefix](const RecordKey& key) {
                set_listed(std::string(prefix.text).append(key.id), true);
            });
        });
        return button;
    }

    const Field& field_;
    Document& document_;
    QGridLayout* grid_;

    Value::List items_;
    Value::List offered_;
    std::vector<QCheckBox*> boxes_;
};

} // namespace

FieldEditor* make_choice_list_editor(const Field& field, Document& document) {
    return new ChoiceListEditor(field, document);
}

} // namespace creel
