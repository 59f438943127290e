#include "editor/pages/balance/economy_view.h"

#include "editor/widgets/icons.h"
#include "editor/widgets/widgets.h"
#include "runtime/language/text.h"

#include <QGridLayout>
#include <QScrollArea>

#include <algorithm>

namespace creel {

EconomyView::EconomyView(Document& document)
    : document_(document), incomes_(new FigureList("incomes", {tr("Source"), tr("Tier"), tr("Money a minute"),
                                                               tr("Xp a minute"), tr("× the median")})),
      flows_(new FigureList("flows", {tr("One career's money"), tr("In"), tr("Out")})),
      timeline_(new CareerTimeline) {
    auto* scroller = new QScrollArea;
    scroller->setWidget(timeline_);
    scroller->setWidgetResizable(true);
    auto* grid = tight(new QGridLayout(this), 4, {6, 4, 6, 2});
    grid->addWidget(incomes_, 0, 0, 1, 2);
    grid->addWidget(flows_, 1, 0);
    grid->addWidget(scroller, 1, 1);
    grid->setRowStretch(0, 1);
    grid->setRowStretch(1, 1);
    grid->setColumnStretch(0, 2);
    grid->setColumnStretch(1, 3);
    for (auto* part : std::initializer_list<QWidget*>{incomes_, flows_, scroller}) {
        part->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    }
    const auto open = [this](const QModelIndex& cell) {
        document_.select({.record = sources_.at(static_cast<std::size_t>(cell.row()))});
    };
    connect(incomes_, &QTreeView::clicked, this, open);
    connect(incomes_, &QTreeView::activated, this, open);
}

void EconomyView::show_economy(const std::vector<Income>& incomes, const CareerReport& career) {
    incomes_->clear();
    sources_.clear();
    const auto richest =
        incomes.empty() ? 1 : std::max(1.0, std::ranges::max(incomes, {}, &Income::money).money);
    const auto fixed = [](double number, int places) { return QLocale().toString(number, 'f', places); };
    for (const auto& [source, tier, money, xp] : incomes) {
        const auto times = money > 0 ? money / median_money(incomes, tier) : 0;
        incomes_
            ->add_row({to_qt(source->name()), QString::number(tier), fixed(money, 0), fixed(xp, 0),
                       times > 0 ? fixed(times, 1) : QString()},
                      std::max(0.0, money / richest))
            ->setIcon(0,
                      times > dominant_times ? severity_icon(Severity::warning) : icon(source->kind().icon));
        sources_.push_back(source->key());
    }
    show_flows(career);
    timeline_->show_career(document_.content(), career);
}

void EconomyView::show_flows(const CareerReport& career) {
    using Act = CareerInput::Type;
    flows_->clear();
    std::int64_t most = 1;
    for (const auto& [type, flow] : career.money) {
        most = std::max({most, flow.earned, flow.spent});
    }
    for (const auto& [type, label] : {std::pair{Act::sell, tr("Selling fish")},
                                      {Act::cast, tr("Duels and bosses")},
                                      {Act::hand_in, tr("Quests")},
                                      {Act::challenge, tr("Matches")},
                                      {Act::travel, tr("Gifts")},
                                      {Act::buy_gear, tr("Gear")},
                                      {Act::buy_bait, tr("Bait")}}) {
        if (const auto flow = career.money.find(type); flow != career.money.end()) {
            const auto [earned, spent] = flow->second;
            const auto shown = [](qlonglong sum) { return sum > 0 ? QLocale().toString(sum) : QString(); };
            flows_->add_row({label, shown(earned), shown(spent)},
                            static_cast<double>(std::max(earned, spent)) / static_cast<double>(most));
        }
    }
}

} // namespace creel
