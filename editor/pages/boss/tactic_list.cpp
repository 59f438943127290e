#include "editor/pages/boss/tactic_list.h"

#include "content/model/kinds/tile.h"
#include "content/model/name_of.h"
#include "content/model/values/percent.h"
#include "editor/document/field_text.h"
#include "editor/pages/boss/verdict_words.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/theme.h"
#include "editor/widgets/widgets.h"
#include "runtime/language/text.h"

#include <QHeaderView>

#include <algorithm>

namespace creel {
namespace {

constexpr int tactic_column = 0;
constexpr int answer_column = 1;
constexpr int watch_column = 2;

} // namespace

TacticList::TacticList(Document& document) : document_(document) {
    setObjectName("tactics");
    setAccessibleName(tr("Tactics"));
    setHeaderLabels({tr("Meant to need"), tr("Best play without it"), {}});
    headerItem()->setToolTip(tactic_column, plain_tooltip(translated(Boss::table().find("tactics")->help)));
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setIconSize({13, 13});
    setMinimumWidth(fontMetrics().horizontalAdvance('n') * 46);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(tactic_column, QHeaderView::Stretch);
    header()->resizeSection(answer_column, fontMetrics().horizontalAdvance('n') * 15);
    header()->resizeSection(watch_column, fontMetrics().horizontalAdvance(tr("Watch")) + 14);

    local_action(this, "eye", tr("Watch"), Qt::Key_Return, [this] { Q_EMIT watch_wanted(); });
    connect(this, &QTreeWidget::itemChanged, this, &TacticList::list_tactic);
    connect(this, &QTreeView::clicked, this, [this](const QModelIndex& cell) {
        if (cell.column() == watch_column) {
            Q_EMIT watch_wanted();
        }
    });
}

void TacticList::show_boss(const RecordPtr& boss, const Proof* proof) {
    const QSignalBlocker quiet(this);
    const auto& fields = boss->as<Boss>();
    const auto wanted = boss_ && boss_->key() == boss->key() ? current_tactic() : std::nullopt;
    boss_ = boss;
    tactics_ = {std::nullopt};
    for (const auto& tactics :
         {proof != nullptr ? proof->tactics : std::vector<Tactic>(), listed_tactics(fields)}) {
        std::ranges::copy_if(tactics, std::back_inserter(tactics_), [this](const Tactic& tactic) {
            return std::ranges::count(tactics_, tactic) == 0;
        });
    }
    while (topLevelItemCount() > std::ssize(tactics_)) {
        const std::unique_ptr<QTreeWidgetItem> surplus(takeTopLevelItem(topLevelItemCount() - 1));
    }
    for (int index = 0; const auto& tactic : tactics_) {
        auto& row = index < topLevelItemCount() ? *topLevelItem(index) : *new QTreeWidgetItem(this);
        row.setSizeHint(watch_column, {0, fontMetrics().height() + 7});
        row.setText(tactic_column, tactic ? name_of(*tactic, proof) : tr("Nothing taken away"));
        if (tactic) {
            row.setCheckState(tactic_column, std::ranges::count(fields.tactics, tactic->text()) > 0
                                                 ? Qt::Checked
                                                 : Qt::Unchecked);
        }
        show_answer(row, proof != nullptr ? proof->answer(tactic) : nullptr,
                    proof != nullptr && proof->content.is(document_.content()));
        ++index;
    }
    // It never narrows, or it would twitch with each proof.
    setColumnWidth(answer_column, std::max(columnWidth(answer_column), sizeHintForColumn(answer_column)));
    make_current(wanted);
}

std::optional<Tactic> TacticList::current_tactic() const {
    const auto row = currentIndex().row();
    return row >= 0 && row < std::ssize(tactics_) ? tactics_[static_cast<std::size_t>(row)] : std::nullopt;
}

void TacticList::make_current(const std::optional<Tactic>& tactic) {
    const auto found = std::ranges::find(tactics_, tactic);
    if (const auto row = found == tactics_.end() ? 0 : static_cast<int>(found - tactics_.begin());
        row != currentIndex().row()) {
        setCurrentItem(topLevelItem(row));
    }
}

QString TacticList::name_of(const Tactic& tactic, const Proof* proof) const {
    const auto& content = document_.content();
    if (tactic.type == Tactic::Type::switched) {
        const auto* whole = proof != nullptr ? proof->answer(std::nullopt) : nullptr;
        const auto switches =
            whole != nullptr ? std::span(whole->verdict.fight.switches) : std::span<const FittedSwitch>();
        const auto own = std::ranges::find(switches, tactic.id, &FittedSwitch::id);
        return tr("The switch “%1”").arg(to_qt(own != switches.end() ? own->name : tactic.id));
    }
    return tactic.type == Tactic::Type::tile
               ? tr("The tile “%1”").arg(shown_name(content, Tile::kind(), tactic.id))
               : item_text(content, *Boss::table().find("tactics"), tactic.text());
}

void TacticList::show_answer(QTreeWidgetItem& row, const Answer* answer, bool is_current) const {
    const bool counts = answer != nullptr && is_current &&
                        (!answer->verdict.without || row.checkState(tactic_column) == Qt::Checked);
    const auto* solution =
        answer != nullptr && answer->verdict.solution ? &*answer->verdict.solution : nullptr;
    row.setText(answer_column, answer != nullptr                 ? answer_words(answer->verdict)
                               : document_.proofs().is_running() ? "…"
                                                                 : "–");
    row.setForeground(answer_column, counts ? palette().text() : muted_colour());
    row.setIcon(answer_column, !counts                                    ? QIcon()
                               : answer->verdict.holds(boss_->as<Boss>()) ? success_icon()
                                                                          : severity_icon(Severity::error));
    row.setToolTip(
        answer_column,
        solution == nullptr
            ? QString()
            : tr("Best play wins %1 of the time.\nFewest beats: %2\nStates: %L3")
                  .arg(to_qt(percent_text(solution->win_probability)),
                       solution->is_impossible() ? "–" : QString::number(solution->quickest_win.size()))
                  .arg(solution->states));
    auto link = font();
    link.setUnderline(true);
    row.setText(watch_column, solution != nullptr && !solution->is_impossible() ? tr("Watch") : QString());
    row.setFont(watch_column, link);
    row.setForeground(watch_column, is_current ? palette().link() : muted_colour());
}

void TacticList::list_tactic(QTreeWidgetItem* row) {
    const auto tactic = tactics_.at(static_cast<std::size_t>(indexOfTopLevelItem(row)));
    if (!tactic) {
        return;
    }
    const auto* written = boss_->written().find("tactics");
    auto listed = written != nullptr && written->list() != nullptr ? *written->list() : Value::List();
    std::erase(listed, Value(tactic->text()));
    if (row->checkState(tactic_column) == Qt::Checked) {
        listed.emplace_back(tactic->text());
    }
    setCurrentItem(row);
    document_.apply({boss_->key(), {"tactics"}, listed});
}

} // namespace creel
