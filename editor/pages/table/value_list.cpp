#include "editor/pages/table/value_list.h"

#include "editor/pages/table/change_model.h"
#include "editor/widgets/widgets.h"

#include <QAction>

#include <algorithm>

namespace creel {

ValueList::ValueList(Sort sort, const ProjectKind& kind)
    : sort_(sort), hint_(muted_label()), scroller_(new QScrollArea), column_(tight(new QVBoxLayout, 2)) {
    const bool is_fixed = sort == Sort::fixed_values;
    setObjectName(is_fixed ? "fixed_values" : "replacements");
    hint_->setText(is_fixed ? tr("Add a value for a field that has no column.")
                            : tr("Select a cell, and add what its text stands for."));
    hint_->setIndent(2);
    auto* add =
        local_action(this, "plus-lg", is_fixed ? tr("Add a value for every row") : tr("Add a replacement"),
                     {}, [this] { Q_EMIT line_wanted(); });
    add->setObjectName(is_fixed ? "add_fixed_value" : "add_replacement");
    auto* holder = new QWidget;
    holder->setLayout(column_);
    scroller_->setWidget(holder);
    scroller_->setWidgetResizable(true);
    scroller_->setFrameShape(QFrame::NoFrame);
    scroller_->setFocusPolicy(Qt::NoFocus);
    scroller_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* all = tight(new QVBoxLayout(this), 2);
    all->addLayout(heading_row(is_fixed ? tr("Same in every row") : tr("Replacements"), {add}));
    all->addWidget(hint_);
    all->addWidget(scroller_);
    show_kind(kind);
}

void ValueList::show_kind(const ProjectKind& kind) {
    for (const auto& line : std::exchange(lines_, {})) {
        line.widget->hide();
        line.widget->deleteLater();
    }
    targets_.clear();
    QStringList labels;
    for (const auto& target : table_columns(kind)) {
        if (target.field != nullptr || (sort_ == Sort::replacements && target.names_rows())) {
            targets_.push_back(&target);
            labels << column_label(*kind.fields, target);
        }
    }
    labels_.setStringList(labels);
    fit_lines();
}

void ValueList::add_line(const Replacement& start) {
    const Line line{new QWidget, new QComboBox, new QLineEdit(start.text), new QLineEdit};
    line.field->setModel(&labels_);
    line.field->setPlaceholderText(tr("Field"));
    line.field->setAccessibleName(tr("Field"));
    set_width_in_letters(*line.field, 16);
    const auto target = std::ranges::find(targets_, start.target);
    line.field->setCurrentIndex(target != targets_.end() ? static_cast<int>(target - targets_.begin()) : -1);
    connect(line.field, &QComboBox::activated, this, &ValueList::changed);
    auto* row = tight(new QHBoxLayout(line.widget), 4);
    row->addWidget(line.field, 1);
    for (const auto& [box, title] :
         {std::pair{line.text, tr("Text in the table")}, {line.value, tr("Value")}}) {
        box->setPlaceholderText(title);
        box->setAccessibleName(title);
        connect(box, &QLineEdit::textEdited, this, &ValueList::changed);
        row->addWidget(box, 1);
    }
    line.text->setVisible(sort_ == Sort::replacements);
    auto* remove = icon_button("x-lg", tr("Remove this line"));
    row->addWidget(remove);
    connect(remove, &QToolButton::clicked, this, [this, widget = line.widget] {
        std::erase_if(lines_, [widget](const Line& own) { return own.widget == widget; });
        widget->hide();
        widget->deleteLater();
        fit_lines();
        Q_EMIT changed();
    });
    column_->addWidget(line.widget);
    lines_.push_back(line);
    fit_lines();
    // Tab goes through the new line in order, and then on from this list.
    for (QWidget* before = lines_.size() > 1 ? lines_[lines_.size() - 2].value->nextInFocusChain()
                                             : findChild<QToolButton*>();
         auto* next : std::initializer_list<QWidget*>{line.field, line.text, line.value, remove}) {
        setTabOrder(std::exchange(before, next), next);
    }
    (target != targets_.end() ? static_cast<QWidget*>(line.value) : line.field)->setFocus();
    scroll_to(*scroller_, line.widget);
}

std::vector<Replacement> ValueList::lines() const {
    std::vector<Replacement> all;
    for (const auto& line : lines_) {
        // Until something is typed, an empty value would reset the field.
        if (line.field->currentIndex() >= 0 && line.value->isModified()) {
            all.push_back({targets_[static_cast<std::size_t>(line.field->currentIndex())], line.text->text(),
                           line.value->text()});
        }
    }
    return all;
}

void ValueList::fit_lines() {
    constexpr std::size_t most_shown = 4;
    hint_->setVisible(lines_.empty());
    scroller_->setVisible(!lines_.empty());
    if (!lines_.empty()) {
        const auto each = lines_.front().widget->sizeHint().height() + column_->spacing();
        scroller_->setFixedHeight(each * static_cast<int>(std::min(lines_.size(), most_shown)));
    }
}

} // namespace creel
