#include "editor/pages/bait/bait_page.h"

#include "content/model/kinds/bait_table.h"
#include "content/model/kinds/place.h"
#include "content/model/kinds/project.h"
#include "content/model/kinds/quest.h"
#include "content/model/kinds/rival.h"
#include "content/model/kinds/tile.h"
#include "editor/pages/bait/dice_form.h"
#include "editor/pages/bait/heat_map.h"
#include "editor/pages/bait/zone_form.h"
#include "editor/widgets/gear_button.h"
#include "editor/widgets/line_label.h"
#include "editor/widgets/record_actions.h"
#include "editor/widgets/record_box.h"
#include "editor/widgets/widgets.h"
#include "runtime/language/text.h"
#include "runtime/player/listen.h"
#include "runtime/session/play/game.h"
#include "runtime/words/time_words.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QSpinBox>
#include <QTabWidget>
#include <QTimer>
#include <QToolButton>

#include <algorithm>

namespace creel {

BaitPage::BaitPage(Document& document, Game& game)
    : document_(document), game_(game),
      spots_(new RecordBox(tr("Spot"), tr("No spots"),
                           [&document](const RecordKey& key) { document.select({.record = key}); })),
      gear_(new GearButton(
          document,
          [this](const std::vector<std::string>& gear) { game_.set_tackle(shown_angler_.bait, gear); })),
      level_(new QSpinBox), cap_(new QComboBox), tabs_(new QTabWidget), hint_(new LineLabel) {
    setObjectName("bait_page");

    hint_->setContentsMargins(8, 3, 8, 3);

    tabs_->setDocumentMode(true);
    auto* column = tight(new QVBoxLayout(this));
    column->addLayout(make_tool_row());
    column->addWidget(tabs_, 1);
    column->addWidget(hint_);

    connect(&document, &Document::content_changed, this, &BaitPage::refresh);
    connect(&document, &Document::selection_changed, this, &BaitPage::follow_selection);
    connect(tabs_, &QTabWidget::currentChanged, this, &BaitPage::refresh);
    stale_odds_.setSingleShot(true);
    stale_odds_.callOnTimeout([this] {
        survey_.forecasts.clear();
        show_odds();
    });
    listen(game.changed, this, [this] {
        if (isVisible() && game_.content().is(document_.content()) && angler() != shown_angler_) {
            baseline_.reset();
            refresh();
        }
    });
}

bool BaitPage::suits(const Selection& selection) const {
    const auto record = document_.content().find(selection.record);
    const auto* kind = selection.record.kind;
    if (!record) {
        return false;
    }
    return kind == &Spot::kind() ? record->as<Spot>().hooking != Hooking::dive
                                 : kind == &BaitTable::kind() || kind == &Rival::kind() ||
                                       (kind == &Bait::kind() && !document_.boss());
}

bool BaitPage::keeps(const Selection& selection) const {
    const auto& [kind, id] = selection.record;
    const auto spot = document_.spot();
    if (kind == &Fish::kind()) {
        return spot && spot->as<Spot>().lists(id);
    }
    return kind == &Spot::kind()
               ? !spot || !id.empty()
               : !id.empty() && kind != &Project::kind() && kind != &Boss::kind() && kind != &Tile::kind() &&
                     kind != &Place::kind() && kind != &Quest::kind();
}

Selection BaitPage::home() const {
    return {.record = document_.spot() ? document_.spot()->key() : RecordKey{&Spot::kind(), {}}};
}

void BaitPage::showEvent(QShowEvent* event) {
    // Built only now, so that the window opens sooner.
    if (bites_ == nullptr) {
        add_tabs();
    }
    Page::showEvent(event);
    follow_selection();
}

QLayout* BaitPage::make_tool_row() {
    gear_->setObjectName("gear");
    level_->setObjectName("level");
    level_->setPrefix(tr("Level "));
    level_->setAccessibleName(tr("Level"));
    level_->setKeyboardTracking(false);
    cap_->setAccessibleName(tr("Pull"));
    cap_->setToolTip(tr("How hard the angler pulls: larger results count as this size."));
    cap_->setFixedWidth(fontMetrics().horizontalAdvance('n') * 18);
    connect(level_, &QSpinBox::valueChanged, this,
            [this](int level) { game_.change_angler([level](Angler& angler) { angler.level = level; }); });
    connect(cap_, &QComboBox::activated, this, [this] {
        game_.change_angler(
            [id = cap_->currentData().toString()](Angler& angler) { angler.size_cap = id.toStdString(); });
    });
    auto* add = local_action(this, "plus-lg", tr("New Bait…"), {},
                             [this] { ask_to_add(this, document_, Bait::kind()); });

    auto* row = tight(new QHBoxLayout, 6, {6, 4, 6, 4});
    row->addWidget(spots_);
    row->addWidget(gear_, 1);
    row->addWidget(level_);
    row->addWidget(cap_);
    row->addWidget(action_button(add));
    return row;
}

void BaitPage::add_tabs() {
    const QSignalBlocker quiet(tabs_);
    tabs_->addTab(bites_ = new HeatMap(document_), tr("Odds"));
    tabs_->addTab(contests_ = new HeatMap(document_), tr("Duels and rivals"));
    tabs_->addTab(zones_ = new ZoneForm(document_), tr("Bait tables"));
    tabs_->addTab(dice_ = new DiceForm(document_), tr("Sizes, prices and grades"));
    bites_->setObjectName("bite_odds");
    contests_->setObjectName("contest_odds");
    for (auto* map : {bites_, contests_}) {
        map->setAccessibleName(tabs_->tabText(tabs_->indexOf(map)));
        connect(map, &HeatMap::bait_chosen, this, &BaitPage::choose_bait);
    }
    setFocusProxy(tabs_);
}

Angler BaitPage::angler() const {
    auto shown = document_.spot() ? game_.angler_at(*document_.spot()) : Angler();
    shown.inventory = {};
    return shown;
}

void BaitPage::choose_bait(const std::string& bait) {
    game_.change_angler([&bait](Angler& angler) { angler.bait = bait; });
    document_.select(bait.empty() ? home() : Selection{.record = {&Bait::kind(), bait}});
}

void BaitPage::follow_selection() {
    if (!isVisible()) {
        return;
    }
    const auto* kind = document_.selection().record.kind;
    baseline_.reset();
    if (kind == &BaitTable::kind() || kind == &Rival::kind()) {
        tabs_->setCurrentWidget(kind == &Rival::kind() ? static_cast<QWidget*>(contests_) : zones_);
    }
    refresh();
}

void BaitPage::refresh() {
    if (!isVisible() || bites_ == nullptr) {
        return;
    }
    const auto spot = document_.spot();
    shown_angler_ = angler();
    spots_->show_records(document_.content().records(Spot::kind()), spot);
    show_angler(spot, shown_angler_);
    hint_->setVisible(tabs_->currentWidget() == bites_ || tabs_->currentWidget() == contests_);
    if (tabs_->currentWidget() == zones_) {
        zones_->refresh(shown_angler_);
    } else if (tabs_->currentWidget() == dice_) {
        dice_->refresh(spot, shown_angler_);
    }
    survey(spot, shown_angler_);
}

void BaitPage::show_angler(const RecordPtr& spot, const Angler& angler) {
    const auto rules =
        spot ? spot_rules(document_.content(), spot->as<Spot>()) : project_rules(document_.content());
    const QSignalBlocker quiet(level_);
    gear_->show_gear(angler.gear);
    level_->setRange(1, std::max(1, static_cast<int>(rules.duel.levels.size())));
    level_->setValue(angler.level);
    cap_->clear();
    for (const auto& size : rules.dice.sizes) {
        if (size.ranks && &size != &rules.dice.sizes.back()) {
            cap_->addItem(tr("Up to %1").arg(to_qt(size.title())), to_qt(size.id));
        }
    }
    cap_->insertItem(0, tr("Any size"), QString());
    cap_->setCurrentIndex(std::max(0, cap_->findData(to_qt(angler.size_cap))));
    cap_->setEnabled(spot && spot->as<Spot>().hooking == Hooking::dice);
}

void BaitPage::survey(const RecordPtr& spot, const Angler& angler) {
    job_.cancel();
    stale_odds_.stop();
    baseline_ = baseline_.value_or(document_.content());
    Survey next{document_.content(), spot, angler,
                spot ? BaitMatrix::of(document_.content(), spot, angler) : BaitMatrix()};
    const bool has_duels = spot && spot->as<Spot>().landing == Landing::duel;
    // The last figures stay for a moment, since most edits change no duel and are answered at once.
    if (has_duels && !baseline_->is(next.content) && survey_.forecasts.size() == next.matrix.baits.size()) {
        next.forecasts = survey_.forecasts;
    }
    survey_ = std::move(next);
    show_odds();
    if (!has_duels) {
        return;
    }
    stale_odds_.start(std::chrono::milliseconds(250));
    job_.start([this, asked = survey_](const Progress& progress) {
        return [this, forecasts = asked.fight_duels(odds_cache_, progress)] {
            stale_odds_.stop();
            survey_.forecasts = forecasts;
            show_odds();
        };
    });
}

void BaitPage::show_odds() {
    const bool is_baseline = baseline_ && baseline_->is(survey_.content);
    for (const auto& [map, table_of] : {std::pair{bites_, &bite_table}, {contests_, &contest_table}}) {
        if (is_baseline || tabs_->currentWidget() == map) {
            map->show_table(survey_.spot ? table_of(survey_) : OddsTable(), is_baseline);
            map->point_at(survey_.angler.bait);
        }
    }
    const bool is_too_large =
        std::ranges::count(survey_.forecasts, false, &std::optional<CastForecast>::has_value) > 0;
    if (!survey_.spot) {
        hint_->setText(tr("Make a spot, and its odds on every bait appear here."));
    } else if (is_too_large) {
        hint_->setText(tr("Some duels are too large to work out: the two healths multiply."));
    } else {
        const auto when = to_qt(when_words(survey_.content, survey_.angler.when));
        hint_->setText(
            (survey_.angler.night ? tr("Exact odds, at night.") : tr("Exact odds, by day.")) +
            (when.isEmpty() ? when : ' ' + when + '.') + ' ' +
            tr("Click a bait to edit it and put it on the hook. ▲ and ▼ show what your edits moved."));
    }
}

} // namespace creel
