#include "editor/inspector/field_row.h"

#include "content/model/edit/map_edits.h"
#include "content/model/edit/reference_edits.h"
#include "content/model/json/shown_value.h"
#include "content/model/kinds/tile_map.h"
#include "editor/document/field_text.h"
#include "editor/widgets/record_drag.h"
#include "editor/widgets/theme.h"
#include "editor/widgets/widgets.h"
#include "runtime/language/text.h"

#include <QAction>
#include <QDropEvent>
#include <QGridLayout>
#include <QScopedValueRollback>

namespace creel {

FieldRow::FieldRow(Document& document, const Field& field, Path path, Style style)
    : document_(document), field_(field), path_(std::move(path)), style_(style),
      label_(plain_label(translated(field.label))), editor_(make_field_editor(field, document)),
      reset_(icon_button("arrow-counterclockwise", tr("Reset"))), inherited_(muted_label()),
      problem_(plain_label()) {
    setObjectName(to_qt(path_.text()));
    auto help = translated(field.help);
    if (field.bounds != Range{}) {
        const auto shown_in = ShownUnit::of(document.content(), field.unit);
        help += '\n' + tr("From %1 to %2 %3")
                           .arg(localised(shown_in.shown(field.bounds.min)),
                                localised(shown_in.shown(field.bounds.max)), translated(shown_in.name));
    }
    setToolTip(plain_tooltip(help));
    editor_->focusProxy()->setAccessibleName(label_with_unit(document.content(), field));
    reset_->setObjectName("reset");
    reset_->setFocusPolicy(Qt::TabFocus);

    const auto unit = fontMetrics().horizontalAdvance('n');
    auto* grid = tight(new QGridLayout(this), 2);
    grid->addWidget(label_, 0, 0);

    grid->setColumnMinimumWidth(2, reset_->sizeHint().width());
    grid->setRowMinimumHeight(0, reset_->sizeHint().height());
    label_->setFixedWidth(unit * (style.shows_help ? 17 : 15));
    label_->setWordWrap(!editor_->is_wide());
    if (editor_->is_wide()) {
        grid->addWidget(editor_, 1, 0, 1, field.tabular && style.shows_help ? 4 : 2);
    } else {
        grid->addWidget(editor_, 0, 1);
    }
    // After the editor, since Tab goes in this order.
    grid->addWidget(reset_, 0, 2);
    if (style.shows_help) {
        if (!field.tabular) {
            editor_->setFixedWidth((unit * 26) +
                                   (editor_->is_wide() ? label_->width() + grid->spacing() : 0));
        }
        grid->addWidget(muted_label(translated(field.help)), 0, 3);
    }
    grid->setColumnStretch(style.shows_help ? 3 : 1, 1);
    grid->addWidget(inherited_, 2, editor_->is_wide() ? 0 : 1, 1, -1);
    grid->addWidget(problem_, 3, 0, 1, -1);
    problem_->setObjectName("problem");
    problem_->hide();
    inherited_->setObjectName("remark");
    setAcceptDrops(field.shape == Shape::reference && !field.is_dictionary);

    if (!field.is_list &&
        (field.shape == Shape::whole || field.shape == Shape::decimal || field.shape == Shape::scaled) &&
        !path_.starts_with({"targets"})) {
        addAction(tr("Sweep this number…"), this, [this] { Q_EMIT document_.sweep_wanted(record_, path_); });
        setContextMenuPolicy(Qt::ActionsContextMenu);
        editor_->focusProxy()->setContextMenuPolicy(Qt::NoContextMenu);
    }
    connect(editor_, &FieldEditor::edited, this, &FieldRow::apply);
    connect(editor_, &FieldEditor::finished, this, &FieldRow::finish);
    connect(editor_, &FieldEditor::page_wanted, this, &FieldRow::open_page);
    connect(reset_, &QToolButton::clicked, this, [this] {
        apply(std::nullopt);
        finish();
    });
}

void FieldRow::show_record(const Record& record, const Others& others) {
    others_ = others;
    const auto* written = value_at(record.written(), path_);
    const auto unset = unset_value(document_.content(), record, path_);
    const bool is_set = written != nullptr && (style_.is_override || *written != unset);
    if (!is_applying_) {
        record_ = record.key();
        gesture_ = Gesture::none;
        before_gesture_.reset();
        editor_->fit_to(record);
        editor_->show_value(written != nullptr ? *written : unset);
    }
    const auto unset_text = text_with_unit(document_.content(), field_, unset);
    const bool differs = std::ranges::any_of(*others, [&](const RecordKey& key) {
        const auto other = document_.content().find(key);
        const auto* own = other ? value_at(other->written(), path_) : written;
        return own != written && (own == nullptr || written == nullptr || *own != *written);
    });
    reset_->setVisible((is_set || differs) && !field_.required);
    reset_->setToolTip(plain_tooltip(unset_text.isEmpty() ? tr("Clear") : tr("Reset to %1").arg(unset_text)));
    has_remark_ = differs || (is_set && style_.is_override && !field_.required && !field_.tabular);
    // Nothing may move while the value is typed.
    if (!is_applying_) {
        inherited_->setVisible(has_remark_);
    }
    inherited_->setText(differs                                   ? tr("The others differ")
                        : !others->empty() && !style_.is_override ? tr("The same in all")
                        : unset_text.isEmpty()                    ? tr("instead of none")
                                                                  : tr("instead of %1").arg(unset_text));
    set_bold(*label_, is_set && style_.is_override);
}

bool FieldRow::show_finding(const Finding* finding, bool holds_still) {
    if (!holds_still) {
        inherited_->setVisible(has_remark_);
        problem_->setMinimumHeight(0);
        problem_->setMaximumHeight(QWIDGETSIZE_MAX);
        show_finding_in(*problem_, finding);
    } else if (!problem_->isHidden()) {
        problem_->setFixedHeight(problem_->height());
        finding != nullptr ? show_finding_in(*problem_, finding) : problem_->clear();
    }
    return finding == nullptr || !problem_->isHidden();
}

std::vector<RecordKey> FieldRow::records_for(const QDropEvent& drop) const {
    auto keys = records_dragged_in(*drop.mimeData(), document_.content());
    std::erase_if(keys, [this](const RecordKey& key) { return key.kind->key != field_.refers_to; });
    return keys;
}

void FieldRow::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(!records_for(*event).empty());
}

void FieldRow::dropEvent(QDropEvent* event) {
    const auto record = document_.content().find(record_);
    if (const auto keys = records_for(*event); record && !keys.empty()) {
        event->accept();
        apply(referring_to(*record, path_, keys).value);
        finish();
    }
}

void FieldRow::point_at(const Path& place) {
    editor_->setFocus(Qt::TabFocusReason);
    const auto depth = path_.steps().size();
    if (const auto* item =
            place.steps().size() > depth ? std::get_if<std::size_t>(&place.steps()[depth]) : nullptr) {
        editor_->point_at(*item);
    }
}

void FieldRow::apply(const std::optional<Value>& value) {
    if (gesture_ == Gesture::none) {
        gesture_ = document_.begin_gesture();
        before_gesture_ = others_->empty() ? std::nullopt : std::optional(document_.content());
    }
    // What is being typed must not be respelled under the cursor.
    const QScopedValueRollback applying(is_applying_, true);
    if (!before_gesture_) {
        document_.apply({record_, path_, value}, gesture_);
        return;
    }
    // From the gesture's start, or a half-typed word would leave its mark in the others' lists.
    const auto start = *before_gesture_;
    std::vector keys{record_};
    keys.insert(keys.end(), others_->begin(), others_->end());
    const auto whole =
        assign_to_all(start, keys, path_, shown_value(start, *start.find(record_), path_), value);
    auto edit = document_.content().edit_towards(start.with(whole));
    edit.label = whole.label;
    document_.apply(edit, gesture_);
}

void FieldRow::open_page() {
    if (const auto record = document_.content().find(record_); record && own_map(*record) == nullptr) {
        document_.apply(add_map(document_.content(), record_));
    }
    document_.go_to(record_, path_);
}

void FieldRow::finish() {
    if (const auto record = document_.content().find(record_)) {
        show_record(*record, others_);
    }
}

} // namespace creel
