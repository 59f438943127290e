#include "editor/pages/balance/tune_dialog.h"

#include "editor/document/field_text.h"
#include "editor/widgets/figure_list.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/widgets.h"
#include "runtime/language/text.h"
#include "runtime/pipeline/checks/targets.h"

#include <QFormLayout>
#include <QProgressBar>
#include <QPushButton>

namespace creel {

TuneDialog::TuneDialog(Document& document, const Figure& target, QWidget* parent)
    : QDialog(parent), document_(document),
      fields_(new FigureList("levers", {tr("Fields that may change"), tr("With a quarter less")})),
      changes_(new FigureList("changes", {tr("Result"), tr("Before"), tr("After")})), bar_(new QProgressBar),
      status_(plain_label(tr("Looking for the fields that matter most…"))), search_(new QPushButton) {
    setObjectName("tune_dialog");
    setWindowTitle(tr("Meet this target"));
    resize(760, 560);
    search_->setObjectName("search");
    status_->setObjectName("status");
    bar_->setTextVisible(false);
    auto* row = new QHBoxLayout;
    row->addWidget(search_);
    row->addWidget(bar_, 1);
    auto* form = new QFormLayout(this);
    form->addRow(plain_label(
        tr("%1 should be %2.")
            .arg(translated(target.words(document.content())), translated(bounds_words(target.trial)))));
    form->addRow(fields_);
    form->addRow(row);
    form->addRow(changes_);
    form->addRow(status_);
    apply_ = add_dialog_buttons(*this, *form, tr("Apply"));
    apply_->setObjectName("apply");
    connect(search_, &QPushButton::clicked, this, &TuneDialog::search_or_stop);
    connect(this, &QDialog::accepted, this, [this] { document_.apply(edit_); });
    ticker_.callOnTimeout(this, &TuneDialog::follow_job);
    ticker_.start(100);
    job_.start([this, content = document.content(), target,
                &prover = document.proofs().prover()](const Progress& progress) {
        Gauge gauge(prover);
        return [this, metric = target.trial.metric,
                levers = levers_for(content, target, gauge, progress).value_or(std::vector<Lever>())] {
            show_levers(levers, metric);
        };
    });
    follow_job();
}

void TuneDialog::show_levers(const std::vector<Lever>& levers, Metric metric) {
    levers_ = levers;
    for (const auto& lever : levers) {
        const bool is_first = fields_->topLevelItemCount() == 0;
        fields_
            ->add_row({translated(lever.name), to_qt(estimate_text(metric, lever.lowered))},
                      lever.effect / levers.front().effect)
            ->setCheckState(0, is_first ? Qt::Checked : Qt::Unchecked);
    }
    status_->setText(
        levers.empty()
            ? tr("No number that is set moves this figure.")
            : tr("Tick the fields that may change, and search. Every other target and every proof will be kept."));
    follow_job();
    search_->setFocus();
}

void TuneDialog::search_or_stop() {
    if (job_.is_running()) {
        job_.cancel();
        status_->setText(tr("Stopped. Nothing was changed."));
        return;
    }
    std::vector<Knob> knobs;
    for (int row = 0; const auto& lever : levers_) {
        if (fields_->topLevelItem(row++)->checkState(0) == Qt::Checked) {
            knobs.insert(knobs.end(), lever.knobs.begin(), lever.knobs.end());
        }
    }
    edit_ = {};
    changes_->clear();
    status_->setText(tr("The bots are playing…"));
    job_.start([this, knobs, content = document_.content(),
                &prover = document_.proofs().prover()](const Progress& progress) {
        return [this, knobs, tuning = tune(content, knobs, 1, prover, progress).value_or(Tuning())] {
            show_tuning(knobs, tuning);
        };
    });
    follow_job();
}

void TuneDialog::show_tuning(const std::vector<Knob>& knobs, const Tuning& tuning) {
    const auto& content = document_.content();
    for (std::size_t index = 0; index < knobs.size(); ++index) {
        if (const auto& knob = knobs[index]; tuning.values[index] != knob.today) {
            const auto record = content.find(knob.record);
            const auto& field = *field_at(record->table(), knob.field);
            changes_
                ->add_row({tr("%1 of %2").arg(translated(field.label), to_qt(record->name())),
                           text_with_unit(content, field, knob.today),
                           text_with_unit(content, field, tuning.values[index])})
                ->setIcon(0, icon("pencil"));
        }
    }
    for (const auto& target : tuning.targets) {
        const auto shown = [&target](const Gauge::Reading& reading) {
            return reading ? to_qt(estimate_text(target.figure.trial.metric, *reading))
                           : tr("cannot be played");
        };
        if (target.confirmed || target.has_pulled || !target.is_met()) {
            changes_
                ->add_row(
                    {translated(target.figure.words(content)), shown(target.before), shown(target.after)})
                ->setIcon(0, target.is_met() ? success_icon() : severity_icon(Severity::warning));
        }
    }
    edit_ = tuning.is_met ? turn_knobs(content, knobs, tuning.values) : Edit();
    status_->setText(
        !tuning.is_met ? translated(tuning.obstacle)
        : edit_.empty()
            ? tr("Every target holds already.")
            : tr("With these changes every target holds, also on seeds that the search never saw."));
    follow_job();
}

void TuneDialog::follow_job() {
    bar_->setValue(job_.is_running() ? qRound(100 * job_.progress()) : 0);
    search_->setText(job_.is_running() ? tr("Stop") : tr("Search"));
    search_->setEnabled(job_.is_running() || !levers_.empty());
    fields_->setEnabled(!job_.is_running());
    apply_->setEnabled(!edit_.empty());
}

} // namespace creel
