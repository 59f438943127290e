#include "editor/panels/project_tree.h"

#include "editor/panels/record_tree_view.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/query_box.h"
#include "editor/widgets/record_actions.h"
#include "editor/widgets/record_clipboard.h"
#include "editor/widgets/widgets.h"
#include "runtime/language/text.h"

#include <QHeaderView>
#include <QMenu>
#include <QScopedValueRollback>
#include <QTreeView>

namespace creel {

ProjectTree::ProjectTree(Document& document)
    : document_(document), model_(new TreeModel(document, this)),
      view_(new RecordTreeView(document, *model_)) {
    setObjectName("project_tree");
    auto* search = new QueryBox(document, tr("Search"));
    auto* fault = muted_label();
    fault->setObjectName("query_fault");
    fault->hide();
    view_->setAccessibleName(tr("Project"));
    view_->setHeaderHidden(true);
    view_->setUniformRowHeights(true);
    view_->setIndentation(11);
    view_->setIconSize({24, 16});
    view_->setContextMenuPolicy(Qt::CustomContextMenu);
    view_->header()->setStretchLastSection(false);
    view_->header()->setMinimumSectionSize(0);
    view_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    view_->header()->resizeSection(1, fontMetrics().horizontalAdvance("888") + 6);
    setFocusProxy(view_);
    auto* column = tight(new QVBoxLayout(this), 4, {4, 2, 0, 4});
    column->addWidget(search);
    column->addWidget(fault);
    column->addWidget(view_);

    const auto on_record = record_actions(view_, document);
    on_record.front()->setShortcut(Qt::Key_F2);
    on_record.back()->setShortcut(QKeySequence::Delete);

    const auto on_clipboard = clipboard_actions(view_, document);
    on_clipboard.front()->setShortcut(QKeySequence::Copy);
    on_clipboard.back()->setShortcut(QKeySequence::Paste);
    connect(search, &QLineEdit::textChanged, this, [this, fault](const QString& query) {
        fault->setText(model_->set_filter(query));
        fault->setVisible(!fault->text().isEmpty());
    });
    connect(search, &QLineEdit::returnPressed, view_, qOverload<>(&QWidget::setFocus));
    connect(view_, &QTreeView::activated, this, &ProjectTree::record_opened);
    connect(view_, &QWidget::customContextMenuRequested, this, &ProjectTree::show_menu);
    for (const auto signal :
         {&Document::content_changed, &Document::findings_changed, &Document::folder_changed}) {
        connect(&document, signal, view_->viewport(), qOverload<>(&QWidget::update));
    }
}

void ProjectTree::show_menu(const QPoint& at) {
    const auto key = model_->key(view_->indexAt(at));
    if (key.kind == nullptr || key.kind->single) {
        return;
    }
    QMenu menu;
    menu.addAction(icon("plus-lg"), tr("New %1…").arg(translated(key.kind->one)), this,
                   [this, &key] { ask_to_add(this, document_, *key.kind); })
        ->setVisible(!key.kind->recorded);
    menu.addActions(key.id.empty() ? view_->actions().last(1) : view_->actions());
    menu.exec(view_->viewport()->mapToGlobal(at));
}

} // namespace creel
