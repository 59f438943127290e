#include "editor/panels/playtest/coverage_list.h"

#include "content/model/kinds/boss.h"
#include "content/model/kinds/quest.h"
#include "content/model/kinds/spot.h"
#include "editor/widgets/icons.h"
#include "runtime/language/text.h"

namespace creel {

CoverageList::CoverageList(Document& document) : document_(document) {
    setObjectName("coverage");
    setAccessibleName(tr("Coverage"));
    setHeaderLabel(tr("In no playtest"));
    setFrameShape(QFrame::NoFrame);
    setUniformRowHeights(true);
    setIndentation(12);
    setIconSize({14, 14});
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    const auto open = [this](QTreeWidgetItem* row) {
        if (const auto key = key_for_file(row->data(0, Qt::UserRole).toString().toStdString())) {
            document_.select({.record = *key});
        } else {
            row->setExpanded(!row->isExpanded());
        }
    };
    setExpandsOnDoubleClick(false);
    connect(this, &QTreeWidget::itemClicked, this, open);
    connect(this, &QTreeWidget::itemActivated, this, open);
}

void CoverageList::show_touched(const std::set<RecordKey>& touched) {
    for (int place = 0; const auto* kind : {&Spot::kind(), &Boss::kind(), &Quest::kind()}) {
        auto& heading = place < topLevelItemCount() ? *topLevelItem(place) : *new QTreeWidgetItem(this);
        ++place;
        int untouched = 0;
        int all = 0;
        for (const auto& record : document_.content().records(*kind)) {
            all += record->is_draft() ? 0 : 1;
            if (!record->is_draft() && !touched.contains(record->key())) {
                auto& row = untouched < heading.childCount() ? *heading.child(untouched)
                                                             : *new QTreeWidgetItem(&heading);
                row.setText(0, to_qt(record->name()).simplified());
                row.setData(0, Qt::UserRole, to_qt(record->key().file()));
                ++untouched;
            }
        }
        while (heading.childCount() > untouched) {
            const std::unique_ptr<QTreeWidgetItem> surplus(heading.takeChild(untouched));
        }
        heading.setText(0, tr("%1: %2 of %3").arg(translated(kind->many)).arg(untouched).arg(all));
        heading.setIcon(0, untouched == 0 ? success_icon() : icon(kind->icon));
    }
}

} // namespace creel
