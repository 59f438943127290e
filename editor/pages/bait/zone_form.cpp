#include "editor/pages/bait/zone_form.h"

#include "editor/widgets/record_actions.h"
#include "editor/widgets/record_box.h"
#include "editor/widgets/widgets.h"
#include "runtime/analysis/odds/dice_odds.h"
#include "runtime/language/text.h"
#include "runtime/words/effect_words.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace creel {

ZoneForm::ZoneForm(Document& document)
    : TableForm(document),
      zones_(new RecordBox(tr("Bait table"), tr("No bait tables"),
                           [&document](const RecordKey& key) { document.select({.record = key}); })),
      chance_(plain_label()) {
    setObjectName("zones");
    chance_->setObjectName("search_chance");
    set_bold(*chance_, true);
    auto* add = local_action(this, "plus-lg", tr("New Bait Table…"), {},
                             [this, &document] { ask_to_add(this, document, BaitTable::kind()); });
    add->setObjectName("new_zone");
    auto* top = tight(new QHBoxLayout, 10);
    top->addWidget(zones_);
    top->addWidget(chance_, 1);
    top->addWidget(action_button(add));
    column().addLayout(top);
    dc_ = add_row(BaitTable::kind(), {"dc"});
    entries_ = add_row(BaitTable::kind(), {"entries"});
}

void ZoneForm::refresh(const Angler& angler) {
    const auto& content = document().content();
    const auto all = content.records(BaitTable::kind());
    zone_ = document().selection().record.kind == &BaitTable::kind() ? document().selection().record : zone_;
    const auto zone = content.find(zone_) || all.empty() ? content.find(zone_) : all.front();
    zones_->show_records(all, zone);
    show_row(*dc_, zone);
    if (!zone) {
        chance_->setText(tr("A bait table is searched with a d20."));
        show_row(*entries_, nullptr);
        return;
    }
    const auto& table = zone->as<BaitTable>();
    const auto odds = odds_of_search(Search::of(table, Tackle::of(content, angler)));
    chance_->setText(tr("A search finds bait %1 of the time.").arg(percent(odds.success)));
    QStringList effects;
    for (const auto& entry : table.entries) {
        const auto bait = content.find(Bait::kind(), entry.bait);
        effects << (bait ? to_qt(effect_words(translation(), content, bait->as<Bait>().effects)).join(", ")
                         : QString());
    }
    // A rejected row is not among the entries, so the figures would stand beside the wrong ones.
    const bool lines_up = table.entries.size() == item_count(*zone, {"entries"});
    show_row(*entries_, zone,
             {{tr("Of finds"), lines_up ? percents(odds.entries) : QStringList()},
              {tr("Of searches"), lines_up ? percents(odds.entries, odds.success) : QStringList()},
              {tr("Effects"), lines_up ? effects : QStringList()}});
}

} // namespace creel
