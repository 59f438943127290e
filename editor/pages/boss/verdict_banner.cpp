#include "editor/pages/boss/verdict_banner.h"

#include "editor/pages/boss/suggestions_dialog.h"
#include "editor/pages/boss/verdict_words.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/theme.h"
#include "editor/widgets/widgets.h"
#include "runtime/language/text.h"

#include <QBoxLayout>
#include <QEvent>
#include <QLabel>
#include <QPainter>

namespace creel {

VerdictBanner::VerdictBanner(Document& document)
    : document_(document), row_(tight(new QHBoxLayout(this), 10, {12, 5, 8, 5})), icon_(new QLabel),
      title_(plain_label()), words_(plain_label()),
      suggest_(new QPushButton(icon("lightbulb"), tr("Suggest…"))) {
    title_->setObjectName("verdict_title");
    words_->setObjectName("verdict");
    set_bold(*title_, true);

    words_->setAlignment(Qt::AlignTop);
    title_->setWordWrap(false);
    auto* text = tight(new QVBoxLayout, 1);
    for (auto* label : {title_, words_}) {
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        text->addWidget(label);
    }
    row_->addWidget(icon_);
    row_->addLayout(text, 1);
    row_->addWidget(suggest_);
    suggest_->setObjectName("suggest");
    suggest_->setToolTip(tr("Look for the smallest edits that mend this boss."));
    suggest_->hide();
    connect(suggest_, &QPushButton::clicked, this, [this] { offer_suggestions(this, document_, boss_); });

    patience_.setSingleShot(true);
    patience_.setInterval(350);
    patience_.callOnTimeout(this, [this] { show_proof(nullptr); });
    connect(&document.proofs(), &LiveProofs::changed, this, &VerdictBanner::refresh);
}

/// Its height does not follow its words, or a map that is being painted would shift under the brush.
void VerdictBanner::resizeEvent(QResizeEvent* /*event*/) {
    const int lines = width() < 40 * fontMetrics().height() ? 3 : 2;
    words_->setFixedHeight((lines * fontMetrics().lineSpacing()) + 2);
}

void VerdictBanner::show_boss(const RecordPtr& boss) {
    setVisible(boss != nullptr);
    if (const auto key = boss ? boss->key() : RecordKey(); std::exchange(boss_, key) != key) {
        show_proof(nullptr);
    }
    refresh();
}

void VerdictBanner::add_button(QWidget* button) {
    row_->addWidget(button);
}

void VerdictBanner::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), with_alpha(colour_, 34));
    painter.fillRect(0, 0, 3, height(), colour_);
}

void VerdictBanner::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        refresh();
    }
    QWidget::changeEvent(event);
}

void VerdictBanner::refresh() {
    const auto proof = document_.proofs().proof_of(boss_);
    if (proof && proof->content.is(document_.content())) {
        patience_.stop();
        show_proof(proof.get());
    } else if (document_.proofs().was_stopped()) {
        show_proof(nullptr);
    } else if (!patience_.isActive()) {
        patience_.start();
    }
}

void VerdictBanner::show_proof(const Proof* proof) {
    const auto boss = document_.content().find(boss_);
    const auto name = boss ? to_qt(boss->name()).simplified() : QString();
    auto picture = icon("hourglass-split");
    if (proof == nullptr) {
        const bool stopped = document_.proofs().was_stopped();
        colour_ = muted_colour();
        title_->setText(stopped ? tr("The proof of %1 was stopped").arg(name) : tr("Proving %1…").arg(name));
        words_->setText(stopped
                            ? tr("It starts again with the next edit, or with Prove again in the status bar.")
                            : QString());
    } else if (is_proved(*proof) && proof->mindless) {
        colour_ = severity_colour(Severity::warning);
        picture = severity_icon(Severity::warning);
        title_->setText(tr("%1 can be won without thought").arg(name));
        words_->setText(proof_words(*proof));
    } else if (is_proved(*proof) && proof->boss->as<Boss>().tactics.empty()) {
        colour_ = severity_colour(Severity::note);
        picture = severity_icon(Severity::note);
        title_->setText(tr("%1 can be won").arg(name));
        words_->setText(proof_words(*proof) + ' ' + tr("Tick a tactic to prove that it needs a trick."));
    } else {
        const bool proved = is_proved(*proof);
        colour_ = proved ? success_colour() : severity_colour(Severity::error);
        picture = proved ? success_icon() : severity_icon(Severity::error);
        title_->setText((proved            ? tr("%1 is proved")
                         : proof->obstacle ? tr("%1 cannot be proved yet")
                                           : tr("%1 is not proved"))
                            .arg(name));
        words_->setText(proof_words(*proof));
    }
    suggest_->setVisible(proof != nullptr && !proof->obstacle && (proof->mindless || !is_proved(*proof)) &&
                         std::ranges::all_of(proof->answers, [](const Answer& answer) {
                             return answer.verdict.solution.has_value();
                         }));
    icon_->setPixmap(picture.pixmap({22, 22}, devicePixelRatio()));
    setToolTip(plain_tooltip(words_->text()));
    update();
}

} // namespace creel
