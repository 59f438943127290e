#include "editor/window/help/manual_view.h"

#include "editor/widgets/theme.h"
#include "editor/widgets/widgets.h"
#include "editor/window/help/typeset.h"

#include <QAbstractTextDocumentLayout>
#include <QDesktopServices>
#include <QFile>
#include <QMouseEvent>
#include <QScrollBar>
#include <QTextTable>
#include <QToolTip>

#include <utility>

namespace creel {

ManualView::ManualView() {
    setObjectName("manual_view");
    setAccessibleName(tr("Manual"));
    setFrameShape(QFrame::NoFrame);
    setOpenLinks(false);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    connect(this, &QTextBrowser::anchorClicked, this, &ManualView::follow, Qt::QueuedConnection);
}

ManualView::~ManualView() {
    // The page owns the document, and goes before the base class does.
    setExtraSelections({});
    setDocument(nullptr);
}

void ManualView::go_to(const Topic& topic) {
    if (visits_.empty() || topic != this->topic()) {
        visits_.resize(std::min(visits_.size(), current_ + 1));
        visits_.push_back({topic});
        turn_to(visits_.size() - 1);
    } else {
        visits_.at(current_).scrolled.reset();
        show_page();
    }
}

void ManualView::mark(const QStringList& words) {
    marked_ = words;
    show_marks();
}

void ManualView::backward() {
    if (current_ > 0) {
        turn_to(current_ - 1);
    }
}

void ManualView::forward() {
    if (current_ + 1 < visits_.size()) {
        turn_to(current_ + 1);
    }
}

void ManualView::resizeEvent(QResizeEvent* event) {
    QTextBrowser::resizeEvent(event);
    if (page_ && event->size().width() != event->oldSize().width()) {
        fit_to_width();
    }
}

void ManualView::changeEvent(QEvent* event) {
    QTextBrowser::changeEvent(event);
    if (page_ && event->type() == QEvent::PaletteChange) {
        turn_to(current_);
    }
}

void ManualView::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::BackButton) {
        backward();
    } else if (event->button() == Qt::ForwardButton) {
        forward();
    } else {
        QTextBrowser::mousePressEvent(event);
    }
}

void ManualView::follow(const QUrl& link) {
    if (!link.isRelative()) {
        QDesktopServices::openUrl(link);
    } else if (const auto target = topic().follow(link.toString());
               target.page.endsWith(".md") && QFile::exists(manual_folder + target.page)) {
        go_to(target);
    } else {
        QToolTip::showText(
            viewport()->mapToGlobal(cursorRect().bottomLeft()),
            plain_tooltip(
                tr("%1 is in Creel's source, and not in the manual.").arg(target.page.section("../", -1))),
            this);
    }
}

void ManualView::turn_to(std::size_t visit) {
    if (page_) {
        visits_.at(current_).scrolled = verticalScrollBar()->value();
    }
    current_ = visit;
    show_page();
    Q_EMIT backwardAvailable(current_ > 0);
    Q_EMIT forwardAvailable(current_ + 1 < visits_.size());
    Q_EMIT moved();
}

void ManualView::show_page() {
    const ManualPage page(manual_folder + topic().page);
    page.document().setDefaultFont(font());
    typeset(page.document(), palette());
    setExtraSelections({});
    setDocument(&page.document());
    page_ = page;
    fit_to_width();
    const auto block = page.find(topic());
    if (block.isValid()) {
        // So that Tab goes to the links from there on.
        setTextCursor(QTextCursor(block));
    }
    auto* layout = document()->documentLayout();
    // Asking for the size lays all of it out, which gives the scroll bar its range.
    verticalScrollBar()->setMaximum(qRound(layout->documentSize().height()) - viewport()->height());
    const auto margin = topic().row.isEmpty() ? document()->documentMargin() : viewport()->height() / 3.0;
    verticalScrollBar()->setValue(
        visits_.at(current_).scrolled.value_or(qRound(layout->blockBoundingRect(block).top() - margin)));
    show_marks();
}

void ManualView::fit_to_width() {
    fit_pictures(*document(), viewport()->width() - qRound(2 * document()->documentMargin()),
                 devicePixelRatio());
}

void ManualView::show_marks() {
    QTextCharFormat marked;
    marked.setBackground(with_alpha(severity_colour(Severity::warning), 70));
    QList<ExtraSelection> marks;
    if (const auto block = page_ && !topic().row.isEmpty() ? page_->find(topic()) : QTextBlock();
        block.isValid()) {
        QTextCursor row(block);
        row.setPosition(row.currentTable()->rowEnd(row).position(), QTextCursor::KeepAnchor);
        marks.push_back({row, marked});
    }
    for (const auto& word : marked_) {
        for (auto found = document()->find(word); !found.isNull(); found = document()->find(word, found)) {
            marks.push_back({found, marked});
        }
    }
    setExtraSelections(marks);
}

} // namespace creel
