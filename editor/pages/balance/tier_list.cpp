#include "editor/pages/balance/tier_list.h"

#include "editor/widgets/theme.h"
#include "runtime/language/text.h"

#include <QHeaderView>

#include <algorithm>
#include <set>
#include <utility>

namespace creel {

TierList::TierList() : FigureList("tier_grid", {tr("Gear")}) {
    setSelectionMode(QAbstractItemView::NoSelection);
}

void TierList::show_grid(const TierGrid& grid) {
    auto before = std::exchange(grid_, grid);
    std::set<int> fish_tiers;
    for (const auto& [gear, row] : grid) {
        std::ranges::transform(row, std::inserter(fish_tiers, fish_tiers.end()),
                               [](const auto& cell) { return cell.first; });
    }
    QStringList columns{QString()};
    for (const auto tier : fish_tiers) {
        columns << tr("Tier %1 fish").arg(tier);
    }
    clear();
    setColumnCount(static_cast<int>(columns.size()));
    setHeaderLabels(columns);
    header()->setSectionResizeMode(QHeaderView::Stretch);
    header()->setDefaultAlignment(Qt::AlignCenter);
    for (const auto& [gear, cells] : grid) {
        auto* row = add_row({tr("Tier %1 gear").arg(gear)});
        row->setSizeHint(0, {0, 4 * fontMetrics().height()});
        for (const auto& [fish, share] : cells) {
            const auto column =
                1 + static_cast<int>(std::distance(fish_tiers.begin(), fish_tiers.find(fish)));
            QString change;
            if (before[gear].contains(fish)) {
                show_change(*row, column, Metric::win_rate, before[gear][fish], share);
                change = '\n' + row->text(column);
            }
            row->setText(column, to_qt(estimate_text(Metric::win_rate, share)) + change);
            row->setTextAlignment(column, Qt::AlignCenter);
            row->setForeground(column, palette().text());
            row->setBackground(column,
                               with_alpha(series_colour(0), static_cast<int>(20 + (150 * share.value))));
        }
    }
}

} // namespace creel
