#include "editor/pages/map/switch_list.h"

#include "content/model/kinds/fish.h"
#include "content/model/switch_words.h"
#include "editor/pages/map/map_view.h"
#include "editor/widgets/switch_menu.h"
#include "editor/widgets/widgets.h"
#include "runtime/language/text.h"

#include <QAction>
#include <QListWidget>

namespace creel {

SwitchList::SwitchList(Document& document, MapView& view)
    : document_(document), view_(view), list_(new QListWidget),
      edit_(local_action(list_, "pencil", tr("Edit this switch"), Qt::Key_F2, [this] { edit(); })),
      add_(local_action(list_, "plus-lg", tr("Add a switch"), Qt::Key_Insert,
                        [this] { offer_switches(this, document_, owner_->key()); })) {
    list_->setObjectName("switches");
    list_->setAccessibleName(tr("Switches"));
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setContextMenuPolicy(Qt::ActionsContextMenu);
    add_->setObjectName("add_switch");
    auto* column = tight(new QVBoxLayout(this));
    column->addLayout(heading_row(tr("Switches"), {edit_, add_}));
    column->addWidget(list_);

    connect(list_, &QListWidget::itemChanged, this, &SwitchList::preview);
    connect(list_, &QListWidget::doubleClicked, this, &SwitchList::edit);
}

void SwitchList::show_map(const RecordPtr& owner, const RecordPtr& boss) {
    const auto& content = document_.content();
    const bool is_same_map = owner && owner_ && owner->key() == owner_->key();
    QStringList ticked;
    for (int row = 0; row < list_->count() && is_same_map; ++row) {
        if (list_->item(row)->checkState() == Qt::Checked) {
            ticked << list_->item(row)->data(Qt::UserRole).toString();
        }
    }
    owner_ = owner;
    switches_ = owner ? own_switches(owner) : std::vector<ListedSwitch>();
    add_->setEnabled(owner && switches_.size() < limits::switches);
    if (const auto fish = boss ? content.find(Fish::kind(), boss->as<Boss>().fish) : nullptr) {
        std::ranges::copy(own_switches(fish), std::back_inserter(switches_));
    }
    const QSignalBlocker quiet(list_);
    const auto current = list_->currentRow();
    list_->clear();
    for (const auto& listed : switches_) {
        const auto& own = *listed.fields;
        auto* item = new QListWidgetItem(to_qt(own.shown_name()), list_);
        item->setData(Qt::UserRole, to_qt(own.id));
        item->setCheckState(ticked.contains(to_qt(own.id)) ? Qt::Checked : Qt::Unchecked);
        item->setToolTip(plain_tooltip(translated(switch_words(content, own)) + '\n' +
                                       tr("Tick it to see the map while it is on.")));
    }
    constexpr int most_rows = 3;
    list_->setCurrentRow(std::min(current, list_->count() - 1));
    list_->setFixedHeight((std::min(list_->count(), most_rows) * std::max(0, list_->sizeHintForRow(0))) +
                          (2 * list_->frameWidth()));
    list_->setVisible(!switches_.empty());
    edit_->setEnabled(!switches_.empty());
    preview();
}

void SwitchList::preview() {
    view_.change_scene([this](MapScene& scene) {
        scene.swaps.clear();
        for (int row = 0; const auto& listed : switches_) {
            if (list_->item(row++)->checkState() != Qt::Checked) {
                continue;
            }
            const auto& swaps = listed.fields->swaps;
            for (auto& [own, shown] : scene.swaps) {
                shown = swaps.contains(shown) ? swaps.at(shown) : shown;
            }
            scene.swaps.insert(swaps.begin(), swaps.end());
        }
    });
}

void SwitchList::edit() {
    const auto listed = switches_.at(static_cast<std::size_t>(std::max(0, list_->currentRow())));
    document_.go_to(listed.record->key(), listed.path);
}

} // namespace creel
