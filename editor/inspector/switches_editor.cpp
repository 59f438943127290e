#include "content/model/kinds/switch.h"
#include "content/model/limits.h"
#include "content/model/switch_words.h"
#include "editor/inspector/editors.h"
#include "editor/inspector/switch_form.h"
#include "editor/widgets/switch_menu.h"
#include "editor/widgets/widgets.h"
#include "runtime/language/text.h"

#include <QAction>

namespace creel {
namespace {

/// Each switch as a sentence, which opens into its parts.
class SwitchesEditor : public FieldEditor {
public:
    explicit SwitchesEditor(Document& document)
        : document_(document), column_(tight(new QVBoxLayout, 4)),
          add_(action_button(local_action(this, "plus-lg", FieldEditor::tr("Add a switch"), {},
                                          [this] { offer_switches(add_, document_, owner_); }))) {
        add_->setObjectName("add_switch");
        auto* whole = tight(new QVBoxLayout(this), 2);
        whole->addLayout(column_);
        whole->addWidget(add_);
        setFocusProxy(add_);
    }

    bool is_wide() const override { return true; }
    void fit_to(const Record& record) override { owner_ = record.key(); }

    void point_at(std::size_t item) override {
        if (item < switches_.size()) {
            cards_[item].open->setChecked(true);
            cards_[item].open->setFocus(Qt::TabFocusReason);
        }
    }

    void show_value(const Value& value) override {
        switches_ = value.list() != nullptr ? *value.list() : Value::List();
        while (cards_.size() < switches_.size()) {
            add_card();
        }
        for (std::size_t index = 0; index < cards_.size(); ++index) {
            cards_[index].whole->setVisible(index < switches_.size());
            if (index < switches_.size()) {
                show_sentence(index);
                cards_[index].form->show_value(switches_[index]);
            }
        }
        add_->setEnabled(switches_.size() < limits::switches);
    }

private:
    struct Card {
        QWidget* whole = nullptr;
        QLabel* sentence = nullptr;
        QToolButton* open = nullptr;
        SwitchForm* form = nullptr;
    };

    void add_card() {
        const auto index = cards_.size();
        const auto card = cards_.emplace_back(Card{new QWidget, plain_label(),
                                                   icon_button("pencil", FieldEditor::tr("Edit this switch")),
                                                   new SwitchForm(document_)});
        auto* remove = icon_button("x-lg", FieldEditor::tr("Remove"));
        card.sentence->setObjectName("switch_sentence");
        card.open->setObjectName("edit_switch");
        card.open->setCheckable(true);
        auto* heading = tight(new QHBoxLayout, 0, {10, 0, 0, 0});
        heading->addWidget(card.sentence, 1);
        heading->addWidget(card.open, 0, Qt::AlignTop);
        heading->addWidget(remove, 0, Qt::AlignTop);
        auto* column = tight(new QVBoxLayout(card.whole));
        column->addLayout(heading);
        column->addWidget(card.form);
        column_->addWidget(card.whole);
        card.form->hide();

        connect(card.open, &QToolButton::toggled, card.form, &QWidget::setVisible);
        connect(card.form, &FieldEditor::edited, this, [this, index](const std::optional<Value>& fields) {
            if (fields && index < switches_.size()) {
                switches_[index] = *fields;
                show_sentence(index);
                Q_EMIT edited(Value(switches_));
            }
        });
        connect(card.form, &FieldEditor::finished, this, &FieldEditor::finished);
        connect(remove, &QToolButton::clicked, this, [this, index] {
            switches_.erase(switches_.begin() + static_cast<std::ptrdiff_t>(index));
            Q_EMIT edited(switches_.empty() ? std::nullopt : std::optional<Value>(switches_));
            Q_EMIT finished();
        });
    }

    void show_sentence(std::size_t index) {
        Switch own;
        decode(switches_[index], Switch::table(), Slot::of(own));
        cards_[index].sentence->setText(QStringLiteral("%1: %2").arg(
            to_qt(own.shown_name()), translated(switch_words(document_.content(), own))));
    }

    Document& document_;
    QBoxLayout* column_;
    QToolButton* add_;
    RecordKey owner_;
    Value::List switches_;
    std::vector<Card> cards_;
};

} // namespace

FieldEditor* make_switches_editor(Document& document) {
    return new SwitchesEditor(document);
}

} // namespace creel
