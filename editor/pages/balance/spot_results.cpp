#include "editor/pages/balance/spot_results.h"

#include "content/model/kinds/spot.h"
#include "content/model/schema/encode.h"
#include "content/model/units.h"
#include "editor/pages/balance/histogram.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/widgets.h"
#include "runtime/core/ticks.h"
#include "runtime/language/text.h"
#include "runtime/pipeline/checks/targets.h"

#include <QComboBox>
#include <QGridLayout>

#include <numeric>

namespace creel {
namespace {

struct Charted {
    Phrase label;
    Spread Totals::* spread;
    double divisor;
};

constexpr std::array charts{Charted{phrase("Score of a cast"), &Totals::score, 1},
                            Charted{phrase("Beats or rounds of a fight"), &Totals::beats, 1},
                            Charted{phrase("Money of a cast"), &Totals::worth, 1},
                            Charted{phrase("Depth reached (%1)"), &Totals::depth, Decimal::one},
                            Charted{phrase("Seconds of a cast"), &Totals::ticks, ticks_per_second}};

QString label_of(Metric metric) {
    return translated(metric_choices.at(static_cast<std::size_t>(metric)).label);
}

Estimate catch_share(const Totals& totals, std::size_t fish) {
    return share_of(totals.landed[fish], std::reduce(totals.landed.begin(), totals.landed.end()));
}

} // namespace

SpotResults::SpotResults(Document& document, std::function<void(const Trial&)> take_up)
    : document_(document), figures_(new FigureList("figures", {tr("Figure"), tr("± 95%"), tr("Change")})),
      shares_(new FigureList("shares", {tr("Fish"), tr("Of the catch"), tr("Change"), tr("Landed")})),
      targets_(new FigureList("targets", {tr("Target"), tr("Is"), tr("Should be")})), spreads_(new QComboBox),
      histogram_(new Histogram) {
    spreads_->setAccessibleName(tr("What the histogram counts"));
    for (const auto& chart : charts) {
        spreads_->addItem(translated(Message(chart.label, {in_feet})));
    }
    auto* add = action_button(
        local_action(this, "plus-lg", tr("Make the selected figure a target"), {}, [this] { add_target(); }));
    add->setObjectName("add_target");

    auto* grid = tight(new QGridLayout(this), 4, {6, 4, 6, 2});
    auto* chart = tight(new QVBoxLayout, 2);
    chart->addWidget(spreads_);
    chart->addWidget(histogram_, 1);
    auto* figures = tight(new QVBoxLayout, 2);
    figures->addWidget(figures_, 1);
    figures->addWidget(add, 0, Qt::AlignLeft);
    grid->addLayout(figures, 0, 0);
    grid->addLayout(chart, 0, 1);
    grid->addWidget(shares_, 1, 0, 1, 2);
    grid->addWidget(targets_, 2, 0, 1, 2);
    for (const auto& [row, stretch] : {std::pair{0, 9}, {1, 6}, {2, 4}}) {
        grid->setRowStretch(row, stretch);
    }
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
    for (auto* list : {figures_, shares_, targets_}) {
        list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    }

    connect(spreads_, &QComboBox::activated, this, &SpotResults::show_histogram);
    const auto open_target = [this, choose = std::move(take_up)](const QModelIndex& cell) {
        const auto index = static_cast<std::size_t>(cell.row());
        const auto spot = now_.spot;
        choose(spot->as<Spot>().targets.at(index));
        document_.go_to(spot->key(), {"targets", index, "min"});
    };
    connect(targets_, &QTreeView::clicked, this, open_target);
    connect(targets_, &QTreeView::activated, this, open_target);
}

void SpotResults::show_outcome(Outcome outcome) {
    if (!now_.spot || now_.spot->id() != outcome.spot->id()) {
        before_.reset();
        spreads_->setCurrentIndex(outcome.spot->as<Spot>().landing == Landing::tile ? 1 : 0);
    } else if (now_.totals != outcome.totals) {
        before_ = now_.totals;
    }
    now_ = std::move(outcome);

    const auto selected = std::max(0, figures_->currentIndex().row());
    figures_->clear();
    for (const auto metric : now_.totals.metrics()) {
        auto* row =
            figures_->add_row({label_of(metric), to_qt(estimate_text(metric, now_.totals.figure(metric)))});
        if (before_) {
            FigureList::show_change(*row, 2, metric, before_->figure(metric), now_.totals.figure(metric));
        }
    }
    figures_->setCurrentItem(figures_->topLevelItem(std::min(selected, figures_->topLevelItemCount() - 1)));
    show_histogram();
    show_shares();
    show_targets();
}

void SpotResults::show_histogram() {
    const auto& [label, spread, divisor] = charts.at(static_cast<std::size_t>(spreads_->currentIndex()));
    const auto depth = ShownUnit::of(document_.content(), in_feet);
    for (int index = 0; const auto& chart : charts) {
        spreads_->setItemText(index++, translated(Message(chart.label, {depth.name})));
    }
    histogram_->show_spread(now_.totals.*spread, before_ ? (*before_).*spread : Spread(),
                            divisor / (spread == &Totals::depth ? depth.factor : 1));
}

void SpotResults::show_shares() {
    const auto& totals = now_.totals;
    std::vector<std::size_t> order(totals.fish.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(),
                             [&totals](std::size_t fish) { return totals.landed[fish]; });
    shares_->clear();
    for (const auto fish : order) {
        const auto share = catch_share(totals, fish);
        const auto landed =
            totals.hooked[fish] == 0
                ? tr("never hooked")
                : to_qt(estimate_text(Metric::win_rate, share_of(totals.landed[fish], totals.hooked[fish])));
        auto* row = shares_->add_row({shown_name(document_.content(), Fish::kind(), totals.fish[fish]),
                                      to_qt(estimate_text(Metric::win_rate, share)),
                                      {},
                                      landed},
                                     share.value);
        if (before_) {
            const auto earlier = static_cast<std::size_t>(
                std::ranges::find(before_->fish, totals.fish[fish]) - before_->fish.begin());
            FigureList::show_change(
                *row, 2, Metric::win_rate,
                earlier < before_->fish.size() ? catch_share(*before_, earlier) : Estimate(), share);
        }
    }
}

void SpotResults::show_targets() {
    targets_->clear();
    for (std::size_t index = 0; const auto& target : now_.spot->as<Spot>().targets) {
        const auto& totals = now_.targets.at(index++);
        auto* row = targets_->add_row(
            {label_of(target.metric) + ": " + translated(trial_words(document_.content(), target)),
             totals ? to_qt(estimate_text(target.metric, totals->figure(target.metric)))
                    : tr("cannot be played"),
             translated(bounds_words(target))});
        row->setIcon(0, totals && holds(target, totals->figure(target.metric).value)
                            ? success_icon()
                            : severity_icon(Severity::warning));
    }
    targets_->setVisible(!now_.targets.empty());
}

void SpotResults::add_target() {
    if (!now_.spot || !figures_->currentIndex().isValid()) {
        return;
    }
    const auto metric = now_.totals.metrics().at(static_cast<std::size_t>(figures_->currentIndex().row()));
    const auto figure = now_.totals.figure(metric);
    const auto room = std::max(2 * figure.margin(), figure.value / 10);
    Target target{
        now_.trial, metric, Decimal::nearest(std::max(0.0, figure.value - room)),
        Decimal::nearest(is_rate(metric) ? std::min(1.0, figure.value + room) : figure.value + room)};
    const auto key = now_.spot->key();
    document_.apply(
        append_item(document_.content(), key, {"targets"}, encode(Target::table(), Slot::of(target))));
}

} // namespace creel
