#include "editor/pages/balance/pace_list.h"

#include "runtime/language/text.h"

#include <algorithm>
#include <utility>

namespace creel {

PaceList::PaceList()
    : FigureList("pace",
                 {tr("Milestone"), tr("Kind"), tr("Minutes"), tr("Change"), tr("Casts"), tr("Careers")}) {}

void PaceList::show_pace(const Snapshot& content, const CareerPace& pace) {
    const auto before = std::exchange(minutes_, {});
    const QStringList kinds{tr("Tier"), tr("Rod"), tr("Quest"), tr("Boss")};
    clear();
    for (const auto& [milestone, seconds, casts] : pace.waypoints) {
        const auto name = translated(milestone_words(content, milestone));
        const auto& kind = kinds[static_cast<int>(milestone.type)];
        const auto minutes = minutes_[kind + name] = seconds.mean(60);
        auto* row = add_row({name,
                             kind,
                             to_qt(estimate_text(Metric::seconds, minutes)),
                             {},
                             to_qt(estimate_text(Metric::score, casts.mean())),
                             tr("%1 of %2").arg(seconds.size()).arg(pace.careers)},
                            minutes.value / std::max(1.0, pace.waypoints.back().seconds.mean(60).value));
        auto bold = font();
        bold.setBold(milestone.type == Milestone::Type::tier || milestone.type == Milestone::Type::boss);
        row->setFont(0, bold);
        if (const auto earlier = before.find(kind + name); earlier != before.end()) {
            show_change(*row, 3, Metric::seconds, earlier->second, minutes);
        }
    }
}

} // namespace creel
