#include "editor/pages/balance/balance_page.h"

#include "content/check/career_content.h"
#include "content/model/kinds/bait.h"
#include "content/model/kinds/gear.h"
#include "content/model/kinds/place.h"
#include "content/model/kinds/project.h"
#include "content/model/kinds/spot.h"
#include "content/model/limits.h"
#include "editor/pages/balance/economy_view.h"
#include "editor/pages/balance/pace_list.h"
#include "editor/pages/balance/spot_results.h"
#include "editor/pages/balance/target_list.h"
#include "editor/pages/balance/tier_list.h"
#include "editor/widgets/gear_button.h"
#include "editor/widgets/id_box.h"
#include "editor/widgets/record_box.h"
#include "editor/widgets/theme.h"
#include "editor/widgets/widgets.h"
#include "runtime/analysis/bots/loadouts.h"
#include "runtime/analysis/bots/trial_refusal.h"
#include "runtime/language/text.h"

#include <QCheckBox>
#include <QSpinBox>
#include <QStackedWidget>
#include <QTabBar>

namespace creel {

BalancePage::BalancePage(Document& document)
    : document_(document), tabs_(new QTabBar), bot_(new QComboBox), gear_tier_(new QSpinBox),
      spots_(new RecordBox(tr("Spot"), tr("No spots"),
                           [this](const RecordKey& key) { document_.select({.record = key}); })),
      gear_(new GearButton(document,
                           [this](const std::vector<std::string>& gear) {
                               loadout_ = gear;
                               refresh();
                           })),
      bait_(new IdBox("bait", tr("Bare hook"))), level_(new QSpinBox), runs_(new QSpinBox),
      night_(new QCheckBox(tr("Night"))),
      when_(new WhenButton(document, [this](const When& /*when*/) { refresh(); })),
      views_(new QStackedWidget),
      results_(new SpotResults(document, [this](const Trial& chosen) { take_up(chosen); })),
      tiers_(new TierList), pace_(new PaceList), economy_(new EconomyView(document)),
      targets_(new TargetList(document)), obstacle_(muted_label()), status_(muted_label()) {
    setObjectName("balance_page");
    setFocusProxy(tabs_);
    obstacle_->setAlignment(Qt::AlignCenter);
    status_->setObjectName("status");
    status_->setContentsMargins(8, 2, 8, 3);
    for (auto* view :
         std::initializer_list<QWidget*>{results_, tiers_, pace_, economy_, targets_, obstacle_}) {
        views_->addWidget(view);
    }
    auto* column = tight(new QVBoxLayout(this));
    column->addLayout(make_tool_row());
    column->addWidget(trial_row_ = make_trial_row());
    column->addWidget(views_, 1);
    column->addWidget(status_);

    ticker_.setInterval(150);
    ticker_.callOnTimeout(this, &BalancePage::show_progress);
    connect(&document, &Document::content_changed, this, &BalancePage::refresh);
    connect(&document, &Document::opened, this, [this] {
        spot_.clear();
        tiers_->forget();
        pace_->forget();
    });
    connect(&document, &Document::selection_changed, this, [this] {
        if (document_.spot() && document_.spot()->id() != spot_) {
            refresh();
        }
    });
}

bool BalancePage::keeps(const Selection& selection) const {
    const auto* kind = selection.record.kind;
    return kind == nullptr || selection.field.starts_with({"targets"}) ||
           (!selection.record.id.empty() && kind != &Project::kind() && kind != &Place::kind());
}

void BalancePage::showEvent(QShowEvent* event) {
    Page::showEvent(event);
    refresh();
}

void BalancePage::hideEvent(QHideEvent* event) {
    Page::hideEvent(event);
    job_.cancel();
}

QLayout* BalancePage::make_tool_row() {
    tabs_->setObjectName("balance_tabs");
    tabs_->setDrawBase(false);
    tabs_->setProperty(snug_tabs, true);
    tabs_->setUsesScrollButtons(false);
    tabs_->setElideMode(Qt::ElideRight);
    for (const auto& title : {tr("One spot"), tr("Tiers"), tr("Career"), tr("Economy"), tr("Targets")}) {
        tabs_->addTab(title);
    }
    bot_->setObjectName("bot");
    bot_->setAccessibleName(tr("Bot"));
    for (const auto& choice : bot_choices) {
        bot_->addItem(tr("%1 bot").arg(translated(choice.label)));
    }
    bot_->setCurrentIndex(static_cast<int>(BotSkill::average));
    connect(tabs_, &QTabBar::currentChanged, this, &BalancePage::refresh);
    connect(bot_, &QComboBox::activated, this, &BalancePage::refresh);

    gear_tier_->setObjectName("gear_tier");
    gear_tier_->setAccessibleName(tr("The gear's tier"));
    gear_tier_->setPrefix(tr("Gear of tier "));
    gear_tier_->setSpecialValueText(tr("Its own tier's gear"));
    connect(gear_tier_, &QSpinBox::valueChanged, this, &BalancePage::refresh);
    auto* row = tight(new QHBoxLayout, 6, {6, 4, 6, 2});
    row->addWidget(tabs_);
    row->addWidget(bot_);
    row->addWidget(spots_);
    row->addWidget(gear_tier_);
    row->addStretch();
    return row;
}

QWidget* BalancePage::make_trial_row() {
    level_->setRange(1, limits::table_rows);
    level_->setPrefix(tr("Level "));
    runs_->setRange(1, 1'000'000);
    runs_->setSingleStep(1000);
    runs_->setValue(Trial().runs);
    runs_->setPrefix(tr("Casts: "));
    bait_->setAccessibleName(tr("Bait"));
    auto* widget = new QWidget;
    auto* row = tight(new QHBoxLayout(widget), 6, {6, 2, 6, 0});
    row->addWidget(gear_, 1);
    row->addWidget(bait_);
    for (auto* box : {level_, runs_}) {
        box->setKeyboardTracking(false);
        box->setAccessibleName(box == level_ ? tr("Level") : tr("Casts"));
        connect(box, &QSpinBox::valueChanged, this, &BalancePage::refresh);
        row->addWidget(box);
    }
    row->addWidget(night_);
    row->addWidget(when_);
    connect(bait_, &QComboBox::activated, this, [this] {
        if (const auto boss = document_.spot()
                                  ? boss_on_bait(document_.content(), *document_.spot(), bait_->id())
                                  : nullptr) {
            loadout_ = boss->as<Boss>().loadout;
        }
        refresh();
    });
    connect(night_, &QCheckBox::clicked, this, &BalancePage::refresh);
    return widget;
}

void BalancePage::take_up(const Trial& trial) {
    loadout_ = trial.gear;
    seed_ = trial.seed;
    bot_->setCurrentIndex(static_cast<int>(trial.bot));
    bait_->choose(trial.bait);
    night_->setChecked(trial.night);
    when_->show_when(trial.when);
    level_->setValue(trial.level);
    runs_->setValue(trial.runs);
    refresh();
}

Trial BalancePage::trial() const {
    return {static_cast<BotSkill>(bot_->currentIndex()),
            loadout_,
            bait_->id(),
            level_->value(),
            night_->isChecked(),
            runs_->value(),
            seed_,
            when_->when()};
}

void BalancePage::refresh() {
    if (!isVisible()) {
        return;
    }
    job_.cancel();
    const auto tab = tabs_->currentIndex();
    trial_row_->setVisible(tab == 0);
    when_->setVisible(WhenButton::matters_in(document_.content()));
    night_->setVisible(!when_->when().hour);
    spots_->setVisible(tab == 0);
    gear_tier_->setVisible(views_->widget(tab) == economy_);
    bot_->setVisible(views_->widget(tab) != targets_);
    constexpr std::array runs{&BalancePage::run_spot, &BalancePage::run_tiers, &BalancePage::run_career,
                              &BalancePage::run_economy, &BalancePage::run_targets};
    const auto obstacle = (this->*runs.at(static_cast<std::size_t>(tab)))();
    obstacle_->setText(obstacle);
    views_->setCurrentIndex(obstacle.isEmpty() ? tab : views_->indexOf(obstacle_));
    status_->setVisible(obstacle.isEmpty());
    ticker_.start();
}

QString BalancePage::run_spot() {
    const auto& content = document_.content();
    const auto spot = document_.spot();
    spots_->show_records(content.records(Spot::kind()), spot);
    bait_->show_records(content.records(Bait::kind()));
    if (!spot) {
        return tr("Bots play a spot here, and show how it goes. Add a spot first.");
    }
    if (std::exchange(spot_, spot->id()) != spot_) {
        const auto& fields = spot->as<Spot>();
        loadout_ = fields.landing == Landing::instant ? std::vector<std::string>()
                                                      : tier_loadout(content, fields.tier, fields.landing);
        bait_->choose({});
    }
    std::erase_if(loadout_, [&content](const std::string& id) { return !content.find(Gear::kind(), id); });
    gear_->show_gear(loadout_);
    if (const auto reason = trial_refusal(content, spot, trial())) {
        return translated(*reason);
    }
    job_.start([this, content, spot, asked = trial(),
                &simulator = document_.proofs().prover().simulator()](const Progress& progress) {
        SpotResults::Outcome outcome{spot, asked,
                                     simulator.totals(content, spot, asked, progress).value_or(Totals())};
        for (const auto& target : spot->as<Spot>().targets) {
            outcome.targets.push_back(trial_refusal(content, spot, target)
                                          ? std::nullopt
                                          : simulator.totals(content, spot, target, progress));
        }
        return [this, outcome] {
            results_->show_outcome(outcome);
            status_->setText(translated(
                phrase(
                    "From %1 (cast|casts). Bots play again after each edit, and Change is since the last run."),
                translation().grouped(outcome.totals.runs)));
        };
    });
    return {};
}

QString BalancePage::run_tiers() {
    const auto has_fights = [](const RecordPtr& spot) {
        return spot->as<Spot>().landing != Landing::instant;
    };
    if (std::ranges::none_of(document_.content().records(Spot::kind()), has_fights)) {
        return tr("This compares each tier's gear with each tier's fish. No spot has fights yet.");
    }
    job_.start([this, content = document_.content(), bot = trial().bot,
                &simulator = document_.proofs().prover().simulator()](const Progress& progress) {
        return [this, grid = tier_grid(content, bot, simulator, progress).value_or(TierGrid())] {
            tiers_->show_grid(grid);
            status_->setText(tr(
                "The share of hooked fish that are landed, with the best gear up to each tier. ± is 95% confidence."));
        };
    });
    return {};
}

QString BalancePage::run_career() {
    const auto shipped = playable_career(document_.content());
    if (!shipped) {
        return tr("Bots play the whole career here, once there is a place, and no record has an error.");
    }
    job_.start([this, content = *shipped, bot = trial().bot,
                &prover = document_.proofs().prover()](const Progress& progress) {
        return [this, pace = career_pace(content, bot, prover, progress).value_or(CareerPace())] {
            show_career(pace);
        };
    });
    return {};
}

QString BalancePage::run_economy() {
    const auto shipped = playable_career(document_.content());
    if (!shipped) {
        return tr("Bots play the whole career here, once there is a place, and no record has an error.");
    }
    int last_tier = 1;
    for (const auto& piece : shipped->records(Gear::kind())) {
        last_tier = std::max(last_tier, piece->as<Gear>().tier);
    }
    gear_tier_->setMaximum(last_tier);
    job_.start([this, content = *shipped, skill = trial().bot, tier = gear_tier_->value(),
                &prover = document_.proofs().prover()](const Progress& progress) {
        auto incomes = incomes_of(content, skill, prover.simulator(), part_of(progress, 0, 1, 3),
                                  tier > 0 ? std::optional(tier) : std::nullopt)
                           .value_or(std::vector<Income>());
        const auto bot = CareerBot::prepare(content, skill, prover, part_of(progress, 1, 2, 3));
        return
            [this, incomes,
             career =
                 (bot ? bot->play(1, part_of(progress, 2, 3, 3)) : std::nullopt).value_or(CareerReport())] {
                economy_->show_economy(incomes, career);
                status_->setText(tr("The lower half is from one career. Point at its timeline to read it."));
            };
    });
    return {};
}

QString BalancePage::run_targets() {
    job_.start([this, content = document_.content(),
                &prover = document_.proofs().prover()](const Progress& progress) {
        const auto figures = targets_of(content);
        Gauge gauge(prover);
        std::vector<Gauge::Reading> readings;
        for (std::size_t index = 0; index < figures.size() && proceed(progress, index, figures.size());
             ++index) {
            readings.push_back(
                gauge.measure(content, figures[index], part_of(progress, index, index + 1, figures.size())));
        }
        return [this, figures, readings] {
            targets_->show_targets(figures, readings);
            status_->setText(
                figures.empty()
                    ? tr("There is no target yet. Add one for the whole game here, or for a spot under One spot.")
                    : tr("Press Enter on a target to edit it. ± is 95% confidence."));
        };
    });
    return {};
}

void BalancePage::show_career(const CareerPace& pace) {
    pace_->show_pace(document_.content(), pace);
    const auto finished =
        translated(phrase("%1 of %2 (career|careers) finished"), pace.seconds.size(), pace.careers);
    status_->setText(pace.stuck
                         ? finished + ". " + translated(*pace.stuck)
                         : tr("%1, in %2 minutes. ± is 95% confidence.")
                               .arg(finished, to_qt(estimate_text(Metric::seconds, pace.seconds.mean(60)))));
}

void BalancePage::show_progress() {
    if (job_.is_running()) {
        status_->setText(tr("The bots are playing… %1%").arg(qRound(100 * job_.progress())));
    } else {
        ticker_.stop();
    }
}

} // namespace creel
