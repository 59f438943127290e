#include "editor/pages/balance/sweep_dialog.h"

#include "content/check/career_content.h"
#include "content/model/units.h"
#include "editor/document/field_text.h"
#include "editor/widgets/widgets.h"
#include "runtime/language/text.h"
#include "runtime/pipeline/balance/sweep.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QLabel>

#include <algorithm>

namespace creel {

SweepDialog::SweepDialog(Document& document, const Knob& knob, QWidget* parent)
    : QDialog(parent), document_(document), knob_(knob),
      figures_(figures_moved_by(document.content(), {&knob, 1})), figure_(new QComboBox),
      from_(new QDoubleSpinBox), to_(new QDoubleSpinBox), chart_(new SweepChart([this](std::size_t point) {
          document_.apply({knob_.record, knob_.field, values_.at(point)});
          accept();
      })),
      status_(muted_label()) {
    const auto& content = document.content();
    const auto record = content.find(knob.record);
    const auto& field = *field_at(record->table(), knob.field);
    factor_ = ShownUnit::of(content, field.unit).factor;
    setObjectName("sweep_dialog");
    setWindowTitle(tr("%1 of %2").arg(label_with_unit(content, field), to_qt(record->name()).simplified()));
    resize(720, 440);
    if (career_content(content)) {
        figures_.push_back({.trial = GameTarget().as_trial()});
    }
    for (const auto& figure : figures_) {
        const auto words = translated(figure.words(content));
        figure_->addItem(figure.owner.kind != nullptr ? tr("Target: %1").arg(words) : words);
    }
    figure_->setAccessibleName(tr("Figure"));
    figure_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    connect(figure_, &QComboBox::activated, this, &SweepDialog::start);
    auto* row = new QHBoxLayout;
    row->addWidget(figure_, 1);
    const auto usual = sweep_values(knob, 2);
    for (auto* box : {from_, to_}) {
        box->setDecimals(knob.is_whole ? 0 : 3);
        box->setRange(factor_ * knob.range.min.to_double(), factor_ * knob.range.max.to_double());
        box->setValue(factor_ * (box == from_ ? usual.front() : usual.back()).to_double());
        box->setKeyboardTracking(false);
        box->setAccessibleName(box == from_ ? tr("From") : tr("To"));
        connect(box, &QDoubleSpinBox::valueChanged, this, &SweepDialog::start);
        row->addWidget(new QLabel(box->accessibleName()));
        row->addWidget(box);
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    status_->setObjectName("status");
    auto* foot = new QHBoxLayout;
    foot->addWidget(status_, 1);
    foot->addWidget(buttons);
    auto* column = new QVBoxLayout(this);
    column->addLayout(row);
    column->addWidget(chart_, 1);
    column->addLayout(foot);
    chart_->setFocus();
    start();
}

void SweepDialog::start() {
    constexpr int steps = 11;
    const auto [from, to] = std::minmax({from_->value() / factor_, to_->value() / factor_});
    auto within = knob_;
    within.range = {Decimal::nearest(from), Decimal::nearest(to)};
    values_ = round_values(within, steps);
    points_.clear();
    for (const auto value : values_) {
        points_.push_back({std::round(1000 * factor_ * value.to_double()) / 1000});
    }
    status_->setText(figures_.empty() ? tr("This number moves no target, and no figure of a spot.")
                                      : tr("The bots are playing…"));
    if (!figures_.empty()) {
        measure(0);
    }
}

void SweepDialog::measure(std::size_t point) {
    const auto& figure = figures_.at(static_cast<std::size_t>(figure_->currentIndex()));
    chart_->show_points(points_,
                        static_cast<std::size_t>(std::ranges::find(values_, knob_.today) - values_.begin()),
                        figure.trial);
    if (point == values_.size()) {
        if (std::ranges::any_of(points_, [](const auto& one) { return one.estimate.has_value(); })) {
            status_->setText(tr("Click a point to take its value. The bars are 95% confidence."));
        }
        return;
    }
    job_.start([this, point, figure, content = with_value(document_.content(), {&knob_, 1}, values_[point]),
                &prover = document_.proofs().prover()](const Progress& progress) {
        return [this, point, reading = Gauge(prover).measure(content, figure, progress)] {
            if (reading) {
                points_[point].estimate = *reading;
            } else {
                status_->setText(translated(reading.error()));
            }
            measure(point + 1);
        };
    });
}

} // namespace creel
