#include "editor/window/help/manual_window.h"

#include "editor/widgets/widgets.h"
#include "editor/window/help/manual_view.h"

#include <QAction>
#include <QScreen>
#include <QSplitter>
#include <QTreeWidget>

namespace creel {
namespace {

/// A heading in the contents.
struct ContentsEntry : QTreeWidgetItem {
    Topic topic;
    /// What a search looks through.
    QString words;
};

ContentsEntry& entry_of(QTreeWidgetItem* item) {
    return dynamic_cast<ContentsEntry&>(*item);
}

} // namespace

ManualWindow::ManualWindow(QWidget* parent)
    : QWidget(parent, Qt::Window), query_(search_box(tr("Search the manual"))), contents_(new QTreeWidget),
      no_match_(muted_label(tr("No section has all of these words."))), view_(new ManualView) {
    setObjectName("manual");
    setWindowTitle(tr("Manual"));
    setAttribute(Qt::WA_QuitOnClose, false);
    contents_->setObjectName("manual_contents");
    contents_->setAccessibleName(tr("Contents"));
    contents_->setHeaderHidden(true);
    contents_->setIndentation(14);
    contents_->setFrameShape(QFrame::NoFrame);
    (new QVBoxLayout(contents_->viewport()))->addWidget(no_match_, 0, Qt::AlignTop);
    no_match_->hide();
    list_contents();

    auto* side = new QWidget;
    auto* column = tight(new QVBoxLayout(side));
    column->addLayout(make_tool_row());
    column->addWidget(contents_);
    auto* panes = new QSplitter;
    panes->addWidget(side);
    panes->addWidget(view_);
    panes->setChildrenCollapsible(false);
    panes->setStretchFactor(1, 1);
    panes->setSizes({270, 840});
    tight(new QVBoxLayout(this), 0, {2, 2, 2, 2})->addWidget(panes);
    resize(QSize(1120, 860).boundedTo(screen()->availableSize() * 0.92));

    local_action(this, "search", query_->placeholderText(), QKeySequence::Find, [this] {
        query_->setFocus(Qt::ShortcutFocusReason);
        query_->selectAll();
    });
    local_action(this, "x-lg", tr("Close"), {}, [this] {
        close();
    })->setShortcuts({Qt::Key_Escape, Qt::CTRL | Qt::Key_W});
    connect(query_, &QLineEdit::textChanged, this, &ManualWindow::search);
    connect(view_, &ManualView::moved, this, &ManualWindow::follow_view);
    const auto show_entry = [this](QTreeWidgetItem* item) { view_->go_to(entry_of(item).topic); };
    connect(contents_, &QTreeWidget::itemClicked, this, show_entry);
    connect(contents_, &QTreeWidget::itemSelectionChanged, this, [this, show_entry] {
        if (const auto chosen = contents_->selectedItems(); !chosen.isEmpty()) {
            show_entry(chosen.front());
        }
    });
    connect(query_, &QLineEdit::returnPressed, this, [this, show_entry] {
        for (QTreeWidgetItemIterator item(contents_); *item != nullptr; ++item) {
            if (matches(query_->text(), entry_of(*item).words)) {
                show_entry(*item);
                contents_->setFocus();
                return;
            }
        }
    });
}

void ManualWindow::open(const Topic& topic) {
    query_->clear();
    setWindowState(windowState() & ~Qt::WindowMinimized);
    show();
    view_->go_to(topic);
    view_->setFocus();
    raise();
    activateWindow();
}

QLayout* ManualWindow::make_tool_row() {
    auto* back =
        local_action(this, "arrow-left", tr("Back"), Qt::ALT | Qt::Key_Left, [this] { view_->backward(); });
    auto* forward = local_action(this, "arrow-right", tr("Forward"), Qt::ALT | Qt::Key_Right,
                                 [this] { view_->forward(); });
    connect(view_, &QTextBrowser::backwardAvailable, back, &QAction::setEnabled);
    connect(view_, &QTextBrowser::forwardAvailable, forward, &QAction::setEnabled);
    auto* row = tight(new QHBoxLayout, 2, {2, 2, 2, 4});
    for (auto* action : {back, forward}) {
        auto* button = action_button(action);
        button->setToolButtonStyle(Qt::ToolButtonIconOnly);
        row->addWidget(button);
    }
    row->addWidget(query_, 1);
    return row;
}

void ManualWindow::list_contents() {
    for (const auto& file : manual_pages()) {
        const ManualPage page(manual_folder + file);
        QTreeWidgetItem* title = nullptr;
        for (const auto& heading : page.headings()) {
            auto* entry = new ContentsEntry;
            entry->topic = {file, title != nullptr ? heading.anchor : QString()};
            entry->words = heading.text;
            entry->setText(0, (heading.level > 2 ? "   " : "") + heading.block.text());
            entry->setSizeHint(0, {0, fontMetrics().height() + 6});
            (title != nullptr ? title : contents_->invisibleRootItem())->addChild(entry);
            title = title != nullptr ? title : entry;
        }
    }
}

void ManualWindow::search() {
    const auto query = query_->text().simplified();
    const QSignalBlocker quiet(contents_);
    bool has_match = false;
    for (int page = 0; page < contents_->topLevelItemCount(); ++page) {
        auto* title = contents_->topLevelItem(page);
        bool page_matches = matches(query, entry_of(title).words);
        for (int row = 0; row < title->childCount(); ++row) {
            const bool fits = matches(query, entry_of(title->child(row)).words);
            title->child(row)->setHidden(!fits);
            page_matches = page_matches || fits;
        }
        title->setHidden(!page_matches);
        title->setExpanded(!query.isEmpty() || entry_of(title).topic.page == view_->topic().page);
        has_match = has_match || page_matches;
    }
    no_match_->setVisible(!has_match);
    // One letter would mark most of the page.
    auto words = query.split(' ');
    words.removeIf([](const QString& word) { return word.size() < 2; });
    view_->mark(words);
}

void ManualWindow::follow_view() {
    const QSignalBlocker quiet(contents_);
    const Topic shown{view_->topic().page, view_->topic().anchor};
    for (QTreeWidgetItemIterator item(contents_); *item != nullptr; ++item) {
        if (entry_of(*item).topic == shown) {
            contents_->setCurrentItem(*item);
            (*item)->setExpanded(true);
            contents_->scrollToItem(*item);
        }
    }
}

} // namespace creel
