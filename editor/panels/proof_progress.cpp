#include "editor/panels/proof_progress.h"

#include "editor/widgets/widgets.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

namespace creel {

ProofProgress::ProofProgress(LiveProofs& proofs)
    : proofs_(proofs), label_(new QLabel), bar_(new QProgressBar),
      stop_(action_button(local_action(this, "stop-fill", tr("Stop"), {}, [&proofs] { proofs.stop(); }))),
      resume_(action_button(
          local_action(this, "play-fill", tr("Prove again"), {}, [&proofs] { proofs.resume(); }))) {
    stop_->setObjectName("stop_proofs");
    resume_->setObjectName("resume_proofs");
    bar_->setTextVisible(false);
    bar_->setFixedSize(120, 8);
    auto* row = tight(new QHBoxLayout(this), 6, {0, 0, 12, 0});
    for (auto* part : std::initializer_list<QWidget*>{label_, bar_, stop_, resume_}) {
        // No taller than the status bar's words, or the window would jump when this appears.
        part->setMaximumHeight(std::min(part->maximumHeight(), fontMetrics().height()));
        row->addWidget(part);
    }
    hide();

    // Quick proofs are over before the first tick, and show nothing.
    timer_.setInterval(300);
    timer_.callOnTimeout(this, &ProofProgress::refresh);
    connect(&proofs, &LiveProofs::changed, this, [this] {
        if (!proofs_.is_running()) {
            timer_.stop();
            refresh();
        } else if (!timer_.isActive()) {
            timer_.start();
        }
    });
}

void ProofProgress::refresh() {
    const bool running = proofs_.is_running();
    label_->setText(running ? tr("Proving bosses") : tr("Proofs stopped"));
    bar_->setValue(static_cast<int>(100 * proofs_.progress()));
    bar_->setVisible(running);
    stop_->setVisible(running);
    resume_->setVisible(!running);
    setVisible(running || proofs_.was_stopped());
}

} // namespace creel
