#include "editor/pages/balance/target_list.h"

#include "content/model/kinds/project.h"
#include "editor/pages/balance/tune_dialog.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/widgets.h"
#include "runtime/language/text.h"
#include "runtime/pipeline/checks/targets.h"

#include <QToolButton>

namespace creel {

TargetList::TargetList(Document& document)
    : document_(document), list_(new FigureList("all_targets", {tr("Target"), tr("Is"), tr("Should be")})),
      meet_(local_action(this, "magic", tr("Meet this target…"), {}, [this] { meet_current(); })) {
    auto* meet = action_button(meet_);
    meet->setObjectName("meet_target");
    auto* add = action_button(
        local_action(this, "plus-lg", tr("Add a target for the whole game"), {}, [this] { add_target(); }));
    add->setObjectName("add_game_target");
    auto* row = tight(new QHBoxLayout, 4);
    row->addWidget(meet);
    row->addWidget(add);
    row->addStretch();
    auto* column = tight(new QVBoxLayout(this), 4, {6, 4, 6, 2});
    column->addLayout(row);
    column->addWidget(list_, 1);
    meet_->setEnabled(false);
    connect(list_, &QTreeView::activated, this, [this](const QModelIndex& cell) {
        const auto figure = figures_.at(static_cast<std::size_t>(cell.row()));
        document_.go_to(figure.owner, {"targets", figure.index, "min"});
    });
}

void TargetList::show_targets(const std::vector<Figure>& figures, std::span<const Gauge::Reading> readings) {
    auto current = list_->currentIndex().row();
    figures_ = figures;
    list_->clear();
    for (std::size_t index = 0; const auto& reading : readings) {
        const auto& figure = figures.at(index++);
        const bool is_met = reading && figure.holds(reading->value);
        current = current < 0 && !is_met ? list_->topLevelItemCount() : current;
        list_
            ->add_row({translated(figure.words(document_.content())),
                       reading ? to_qt(estimate_text(figure.trial.metric, *reading)) : tr("cannot be played"),
                       translated(bounds_words(figure.trial))})
            ->setIcon(0, is_met ? success_icon() : severity_icon(Severity::warning));
    }
    list_->setCurrentItem(
        list_->topLevelItem(std::max(0, std::min(current, list_->topLevelItemCount() - 1))));
    meet_->setEnabled(!figures.empty());
}

void TargetList::meet_current() {
    // The list may be a moment behind an edit.
    const auto now = targets_of(document_.content());
    if (const auto row = static_cast<std::size_t>(list_->currentIndex().row()); row < now.size()) {
        TuneDialog(document_, now[row], this).exec();
    }
}

void TargetList::add_target() {
    const auto index = item_count(*document_.content().project(), {"targets"});
    document_.apply(append_item(document_.content(), Project::key(), {"targets"}, Value::Object{}));
    document_.go_to(Project::key(), {"targets", index, "min"});
}

} // namespace creel
