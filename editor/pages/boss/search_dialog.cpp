#include "editor/pages/boss/search_dialog.h"

#include "editor/pages/boss/map_gallery.h"
#include "editor/widgets/widgets.h"

#include <QDialogButtonBox>
#include <QProgressBar>

namespace creel {

SearchDialog::SearchDialog(QWidget* parent, Document& document, const RecordPtr& boss, const QString& verb)
    : QDialog(parent), document_(document), content_(document.content()), boss_(boss),
      row_(tight(new QHBoxLayout, 10)), gallery_(new MapGallery(content_, boss->key())),
      status_(plain_label()), bar_(new QProgressBar) {
    constexpr int bar_steps = 1000;
    status_->setObjectName("search_status");
    bar_->setRange(0, bar_steps);
    bar_->setTextVisible(false);
    bar_->setFixedWidth(fontMetrics().horizontalAdvance('n') * 16);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    auto* apply = buttons->addButton(verb, QDialogButtonBox::AcceptRole);
    apply->setObjectName("apply");
    apply->setEnabled(false);

    row_->addWidget(gallery_, 1);
    auto* foot = tight(new QHBoxLayout, 10);
    foot->addWidget(bar_);
    foot->addWidget(status_, 1);
    foot->addWidget(buttons);
    auto* column = new QVBoxLayout(this);
    column->addLayout(row_, 1);
    column->addLayout(foot);
    bar_->hide();

    ticker_.setInterval(100);
    ticker_.callOnTimeout(this, [this] { bar_->setValue(static_cast<int>(job_.progress() * bar_steps)); });
    connect(gallery_, &QListWidget::currentRowChanged, apply, [apply](int row) {
        apply->setEnabled(row >= 0);
        apply->setDefault(true);
    });
    connect(gallery_, &QListWidget::doubleClicked, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    // Its edits are of the content as it was, which a change on disk may replace.
    connect(&document, &Document::content_changed, this, &QDialog::reject);
}

void SearchDialog::done(int result) {
    job_.cancel();
    disconnect(&document_, nullptr, this, nullptr);
    QDialog::done(result);
    if (const auto* edit = gallery_->chosen(); edit != nullptr && result == Accepted) {
        document_.apply(*edit);
        document_.select({.record = boss_->key()});
    }
}

void SearchDialog::add_side(QLayout* side) {
    row_->insertLayout(0, side);
}

void SearchDialog::search(const QString& words, LatestJob::Work work) {
    status_->setText(words);
    bar_->setValue(0);
    bar_->show();
    ticker_.start();
    job_.start(std::move(work));
}

void SearchDialog::stop(const QString& words) {
    job_.cancel();
    ticker_.stop();
    bar_->hide();
    status_->setText(words);
}

} // namespace creel
