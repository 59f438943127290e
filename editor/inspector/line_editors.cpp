#include "content/model/values/scaled.h"
#include "editor/document/field_text.h"
#include "editor/inspector/editors.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/theme.h"
#include "editor/widgets/widgets.h"
#include "runtime/language/text.h"

#include <QApplication>
#include <QColorDialog>
#include <QGridLayout>
#include <QKeyEvent>
#include <QPainter>

#include <algorithm>
#include <array>

namespace creel {
namespace {

/// A text box that shows its field's unit, and steps a number with the arrow keys.
class ValueBox : public QLineEdit {
public:
    ValueBox(const Field& field, const ShownUnit& shown_in, bool shows_unit)
        : field_(field), shown_in_(shown_in), unit_(shows_unit ? translated(shown_in.name) : QString()) {
        setMinimumWidth(40);
        setTextMargins(0, 0, unit_.isEmpty() ? 0 : fontMetrics().horizontalAdvance(unit_) + 6, 0);
    }

    Value number() const { return parse_number_text(field_, text(), shown_in_); }
    void show_number(const Value& value) { show_text(number_text(shown_in_.shown_exactly(value))); }

    void show_text(const QString& shown) {
        if (shown != text()) {
            setText(shown);
            setCursorPosition(hasFocus() ? static_cast<int>(shown.size()) : 0);
        }
    }

protected:
    void paintEvent(QPaintEvent* event) override {
        QLineEdit::paintEvent(event);
        QPainter painter(this);
        painter.setPen(muted_colour());
        painter.drawText(rect().adjusted(0, 0, -6, 0), Qt::AlignRight | Qt::AlignVCenter, unit_);
    }

    void keyPressEvent(QKeyEvent* event) override {
        const bool steps =
            (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) && field_.bounds != Range{};
        const auto typed = steps ? number().decimal() : std::nullopt;
        if (!typed) {
            QLineEdit::keyPressEvent(event);
            return;
        }
        const auto now = shown_in_.shown(*typed);
        const auto fine = field_.shape != Shape::whole && field_.shape != Shape::scaled &&
                          (field_.bounds.max <= 10_dec || now.thousandths % Decimal::one != 0);
        const auto step = (field_.shape == Shape::chance ? 10
                           : fine                        ? 100
                                                         : Decimal::one) *
                          (event->modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1);
        const Decimal next{now.thousandths + (event->key() == Qt::Key_Up ? step : -step)};
        setText(localised(
            shown_in_.shown(std::clamp(shown_in_.in_file(next), field_.bounds.min, field_.bounds.max))));
        Q_EMIT textEdited(text());
    }

private:
    const Field& field_;
    ShownUnit shown_in_;
    QString unit_;
};

class LineEditor : public FieldEditor {
public:
    LineEditor(const Field& field, Document& document)
        : field_(field), document_(document),
          box_(new ValueBox(field, ShownUnit::of(document.content(), field.unit), true)) {
        tight(new QHBoxLayout(this), 4);
        if (field.shape == Shape::colour) {
            swatch_ = icon_button("palette", FieldEditor::tr("Choose a colour"));
            swatch_->setIconSize({26, 14});
            layout()->addWidget(swatch_);
            connect(swatch_, &QToolButton::clicked, this, &LineEditor::choose_colour);
        }
        layout()->addWidget(box_);
        setFocusProxy(box_);
        watch_typing(box_);
        connect(box_, &QLineEdit::textEdited, this, [this](const QString& text) {
            show_swatch();
            Q_EMIT edited(parse_field_text(document_.content(), field_, text));
        });
        connect(box_, &QLineEdit::returnPressed, this, &FieldEditor::finished);
    }

    void show_value(const Value& value) override {
        box_->show_text(field_text(document_.content(), field_, value));
        show_swatch();
    }

private:
    void show_swatch() {
        if (const QColor colour(box_->text()); swatch_ != nullptr) {
            QPixmap patch(swatch_->iconSize());
            patch.fill(colour);
            swatch_->setIcon(colour.isValid() ? patch : icon("palette"));
        }
    }

    /// The preview follows the dialog, and cancelling leaves no undo step.
    void choose_colour() {
        const auto before = box_->text();
        const auto use = [this](const QString& name) {
            box_->setText(name);
            Q_EMIT box_->textEdited(name);
        };
        QColorDialog dialog(QColor(before), this);
        connect(&dialog, &QColorDialog::currentColorChanged, this,
                [&use](const QColor& colour) { use(colour.name()); });
        use(dialog.exec() == QDialog::Accepted ? dialog.selectedColor().name() : before);
        Q_EMIT finished();
    }

    const Field& field_;
    Document& document_;
    ValueBox* box_;
    QToolButton* swatch_ = nullptr;
};

class RangeEditor : public FieldEditor {
public:
    RangeEditor(const Field& field, const ShownUnit& unit)
        : min_(new ValueBox(field, unit, false)), max_(new ValueBox(field, unit, true)) {
        auto* row = tight(new QHBoxLayout(this), 4);
        row->addWidget(min_, 2);
        row->addWidget(new QLabel("–"));
        row->addWidget(max_, 3);
        min_->setAccessibleName(FieldEditor::tr("From"));
        max_->setAccessibleName(FieldEditor::tr("To"));
        setFocusProxy(min_);
        for (auto* box : {min_, max_}) {
            watch_typing(box);
            connect(box, &QLineEdit::textEdited, this,
                    [this] { Q_EMIT edited(Value::List{min_->number(), max_->number()}); });
            connect(box, &QLineEdit::returnPressed, this, &FieldEditor::finished);
        }
    }

    void show_value(const Value& value) override {
        const auto* ends = value.list();
        const bool is_pair = ends != nullptr && ends->size() == 2;
        min_->show_number(is_pair ? ends->front() : value);
        max_->show_number(is_pair ? ends->back() : Value(""));
    }

private:
    ValueBox* min_;
    ValueBox* max_;
};

/// One number, which unfolds into three.
class ScaledEditor : public FieldEditor {
public:
    explicit ScaledEditor(const Field& field)
        : field_(field), rate_field_(field),
          unfold_(icon_button("graph-up-arrow", FieldEditor::tr("Scale with level and luck"))) {
        rate_field_.shape = Shape::decimal;
        rate_field_.bounds = Scaled::rate_bounds;
        auto* grid = tight(new QGridLayout(this), 2);
        const std::array names{QString(), FieldEditor::tr("+ a level"), FieldEditor::tr("+ a luck")};
        for (std::size_t part = 0; part < boxes_.size(); ++part) {
            auto* box = boxes_.at(part) = new ValueBox(part == 0 ? field_ : rate_field_, {}, false);
            box->setObjectName(to_qt(scaled_parts.at(part).first));
            box->setAccessibleName(names.at(part));
            watch_typing(box);
            connect(box, &QLineEdit::textEdited, this, &ScaledEditor::take_typing);
            connect(box, &QLineEdit::returnPressed, this, &FieldEditor::finished);
            if (part > 0) {
                auto* label = rate_labels_.emplace_back(muted_label(names.at(part)));
                label->setWordWrap(false);
                grid->addWidget(label, static_cast<int>(part), 0);
            }
            grid->addWidget(box, static_cast<int>(part), part == 0 ? 0 : 1, 1, part == 0 ? 2 : 1);
        }
        unfold_->setObjectName("unfold");
        unfold_->setCheckable(true);
        unfold_->setFocusPolicy(Qt::NoFocus);
        grid->addWidget(unfold_, 0, 2);
        setFocusProxy(boxes_.front());
        local_action(this, "graph-up-arrow", unfold_->toolTip(), Qt::ALT | Qt::Key_Down,
                     [this] { unfold_->toggle(); });
        connect(unfold_, &QToolButton::toggled, this, &ScaledEditor::show_rates);
        show_rates(false);
    }

    void show_value(const Value& value) override {
        for (std::size_t part = 0; part < boxes_.size(); ++part) {
            const auto* figure =
                value.object() == nullptr && part == 0 ? &value : value.find(scaled_parts.at(part).first);
            boxes_.at(part)->show_text(figure != nullptr ? number_text(*figure) : "0");
        }
        unfold_->setChecked(value.object() != nullptr ||
                            (unfold_->isChecked() && isAncestorOf(QApplication::focusWidget())));
    }

private:
    void show_rates(bool shown) {
        for (auto* part :
             std::initializer_list<QWidget*>{boxes_[1], boxes_[2], rate_labels_[0], rate_labels_[1]}) {
            part->setVisible(shown);
        }
    }

    void take_typing() {
        Value parts = Value::Object{};
        for (std::size_t part = 0; part < boxes_.size(); ++part) {
            if (const auto text = boxes_.at(part)->text().trimmed();
                !text.isEmpty() && parse_number_text(field_, text) != Value(0)) {
                parts[scaled_parts.at(part).first] = parse_number_text(field_, text);
            }
        }
        const auto* base = parts.find(scaled_parts.front().first);
        const auto count = parts.object()->size();
        Q_EMIT edited(count == 0 ? std::nullopt
                                 : std::optional(count == 1 && base != nullptr ? *base : parts));
    }

    const Field& field_;
    Field rate_field_;
    std::array<ValueBox*, scaled_parts.size()> boxes_{};
    std::vector<QLabel*> rate_labels_;
    QToolButton* unfold_;
};

} // namespace

FieldEditor* make_scaled_editor(const Field& field) {
    return new ScaledEditor(field);
}

FieldEditor* make_line_editor(const Field& field, Document& document) {
    return new LineEditor(field, document);
}

FieldEditor* make_range_editor(const Field& field, const Document& document) {
    return new RangeEditor(field, ShownUnit::of(document.content(), field.unit));
}

} // namespace creel
